"""Tests of the page, the log and the outputs, and the script that draws the page for the README."""

"""The claim protocol, which the shell scripts share: claims, beats and this machine's locks."""

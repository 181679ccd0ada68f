"""The product as users meet it: the action, the commands, the settings and the package."""

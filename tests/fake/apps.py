"""A GitHub App: its key, the check of what it signs, and the routes that give out tokens which expire."""

from dataclasses import dataclass, field
from functools import cache

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

# GitHub's names for what the fake's tokens may do.
_NAMES = {"projects": "organization_projects"}
LONGEST_JWT_SECONDS = 600


@cache
def private_key(_name="usual"):
    """In the form that GitHub hands out. Each name has a key of its own."""
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    form = (serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption())
    return key.private_bytes(*form).decode()


@dataclass
class App:
    """`lifetime` is that of its tokens, on the fake's clock. `repos` is where it is installed: None is everywhere."""

    permissions: dict
    key: str = field(default_factory=private_key, repr=False)
    id: str = "Iv23fakeclient"
    lifetime: str = "1h"
    repos: list | None = None
    issued: list = field(default_factory=list, repr=False)

    def env(self):
        """The changes that leave a command with this App and no other token."""
        unset = dict.fromkeys(("GITHUB_TOKEN", "FLOW_BOARD_PROJECT_TOKEN"))
        return unset | {"FLOW_BOARD_APP_ID": self.id, "FLOW_BOARD_APP_KEY": self.key}

    def signed(self, text):
        """By the real clock, as the signer has no other."""
        public = _public_key(self.key)
        try:
            claims = jwt.decode(text or "", public, ["RS256"], issuer=self.id, options={"require": ["exp", "iat"]})
        except jwt.PyJWTError:
            return False
        return claims["exp"] - claims["iat"] <= LONGEST_JWT_SECONDS


@cache
def _public_key(pem):
    return jwt.Key.load(serialization.load_pem_private_key(pem.encode(), None).public_key(), "RS256")


def as_github_names(permissions):
    return {_NAMES.get(name, name): level for name, level in permissions.items() if level}


def limited_to(permissions, asked):
    return {name: asked.get(_NAMES.get(name, name)) for name in permissions}

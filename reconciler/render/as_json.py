"""Values as JSON."""

import json

import msgspec

from reconciler.model.base import Value


def as_json(value: Value) -> str:
    """ASCII only, so that it survives any encoding, and spelled so that a runner finds no `##[command]` in it."""
    return json.dumps(msgspec.to_builtins(value), indent=2).replace("##[", "#\\u0023[") + "\n"

"""The report as JSON, and its JSON Schema. `python -m reconciler.render.schema` prints the schema."""

import json
from typing import Any

import msgspec

from reconciler.model.base import Value
from reconciler.model.report import Report


def as_json(value: Value) -> str:
    """ASCII only, so that it survives any encoding, and spelled so that a runner finds no `##[command]` in it."""
    return json.dumps(msgspec.to_builtins(value), indent=2).replace("##[", "#\\u0023[") + "\n"


def report_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Report)}


if __name__ == "__main__":
    print(json.dumps(report_schema(), indent=2))

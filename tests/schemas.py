"""The published JSON Schemas. `python -m tests.schemas` writes them into docs/."""

import json
from pathlib import Path

import msgspec

from reconciler.config.settings import Settings
from reconciler.model.report import Report
from reconciler.rules.table import FINDING_KINDS

DOCS = Path(__file__).parents[1] / "docs"
_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


def current():
    schemas = {"report": msgspec.json.schema(Report), "settings": _as_typed(msgspec.json.schema(Settings))}
    schemas["report"]["$defs"]["Finding"]["properties"]["kind"] = {"enum": sorted(FINDING_KINDS)}
    return {name: json.dumps(_DIALECT | schema, indent=2) + "\n" for name, schema in schemas.items()}


def published(name):
    return json.loads((DOCS / f"{name}.schema.json").read_text())


def _as_typed(schema):
    """The file may give one value for a list, a number for a name, and a key with no value."""
    for section in schema["$defs"].values():
        for key, rule in section["properties"].items():
            about = {word: rule.pop(word) for word in ("description", "default") if word in rule}
            if (item := rule.get("items")) and item.get("type") == "string":
                item["type"] = ["string", "number"]
            section["properties"][key] = about | {"anyOf": [rule, *([item] if item else []), {"type": "null"}]}
    return schema


if __name__ == "__main__":
    for name, text in current().items():
        (DOCS / f"{name}.schema.json").write_text(text)

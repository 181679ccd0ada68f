"""Compare one REST exchange with GitHub's OpenAPI description."""

import json

from jsonschema import Draft4Validator
from jsonschema.exceptions import best_match


class Description:
    def __init__(self, document):
        self.paths = document["paths"]
        self.components = document["components"]
        self._json_schemas = {"components": {"schemas": _with_nulls(self.components["schemas"])}}

    def problems(self, template, request):
        operation = self.paths.get(template, {}).get(request.method.lower())
        if not operation:
            yield "GitHub has no such route"
            return
        if operation.get("deprecated"):
            yield "GitHub has deprecated it"
        parameters = [self._follow(each) for each in operation.get("parameters", ())]
        known = {each["name"] for each in parameters if each["in"] == "query"}
        yield from (f"no parameter {name}" for name in request.parameters if name.removesuffix("[]") not in known)
        if request.body or operation.get("requestBody", {}).get("required"):
            yield from self._mismatches("request", operation.get("requestBody", {}), request.json)
        if response := operation["responses"].get(str(request.status)):
            yield from self._mismatches("reply", self._follow(response), json.loads(request.reply.body))
        else:
            yield f"GitHub does not describe the status {request.status}"

    def _follow(self, entry):
        if "$ref" not in entry:
            return entry
        _, _, section, name = entry["$ref"].split("/")
        return self.components[section][name]

    def _mismatches(self, side, described, document):
        schema = described.get("content", {}).get("application/json", {}).get("schema")
        if schema is None:
            yield f"GitHub describes no JSON {side}"
            return
        for error in Draft4Validator(_with_nulls(schema) | self._json_schemas).iter_errors(document):
            cause = best_match([error])
            yield f"{side} at {cause.json_path}: {cause.message[:200]}"


def _with_nulls(schema):
    """OpenAPI 3.0 says `nullable` where JSON Schema has a null type."""
    if isinstance(schema, list):
        return [_with_nulls(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    converted = {key: _with_nulls(value) for key, value in schema.items()}
    return {"anyOf": [converted, {"type": "null"}]} if schema.get("nullable") is True else converted

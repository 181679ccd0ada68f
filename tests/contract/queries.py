"""Every query of the product is valid, and uses nothing that GitHub has deprecated."""

import graphql

from tests.contract.published import ROOT

FOLDER = ROOT / "reconciler" / "github" / "queries"
_SHARED = FOLDER / "fragments.graphql"


def documents():
    """Each query by its file's name, with just the shared fragments that it uses."""
    shared = _SHARED.read_text()
    files = sorted(set(FOLDER.glob("*.graphql")) - {_SHARED})
    return {
        f"{file.name} ({name})": document
        for file in files
        for name, document in graphql.separate_operations(graphql.parse(file.read_text() + shared)).items()
    }


def problems(schema):
    rules = [*graphql.specified_rules, graphql.validation.NoDeprecatedCustomRule]
    for name, document in documents().items():
        yield from (f"{name}: {error.message}" for error in graphql.validate(schema, document, rules))

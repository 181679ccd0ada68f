"""Joining the queries in `queries/` into one request, each under an alias."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

_QUERIES = Path(__file__).with_name("queries")
_VARIABLE = re.compile(r"\$(\w+)")


@dataclass(frozen=True)
class Part:
    """One query by file name. It has a single top-level field, and variables that it lacks are dropped."""

    query: str
    variables: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class _Operation:
    kind: str
    types: dict[str, str]
    selection: str


def repo_variables(repo: str) -> dict[str, str]:
    owner, _, name = repo.partition("/")
    return {"owner": owner, "name": name}


def join(parts: Mapping[str, Part]) -> tuple[str, dict[str, object]]:
    """The document and its variables. Values only ever travel as variables."""
    declared, selections, values = {}, [], {}
    for alias, part in parts.items():
        operation = _operation(part.query)
        selections.append(f"{alias}: " + _VARIABLE.sub(rf"$\1_{alias}", operation.selection))
        own = set(_VARIABLE.findall(operation.selection))
        for name, graphql_type in operation.types.items():
            # A fragment's variables are shared by every part.
            unique = f"{name}_{alias}" if name in own else name
            declared[unique], values[unique] = graphql_type, part.variables.get(name)
    is_mutation = any(_operation(part.query).kind == "mutation" for part in parts.values())
    body = "\n".join(selections if is_mutation else [*selections, _operation("viewer").selection])
    header = f"({', '.join(f'${name}: {kind}' for name, kind in declared.items())})" if declared else ""
    return "\n".join([f"{'mutation' if is_mutation else 'query'}{header} {{\n{body}\n}}", *_spread_in(body)]), values


@cache
def _operation(name: str) -> _Operation:
    header, _, rest = _compact((_QUERIES / f"{name}.graphql").read_text()).partition("{")
    types = dict(re.findall(r"\$(\w+): ([\w!\[\]]+)", header))
    return _Operation(header.split()[0], types, rest.removesuffix("}").strip())


@cache
def _fragments() -> dict[str, str]:
    definitions = (_QUERIES / "fragments.graphql").read_text().split("\n\n")
    return {definition.split()[1]: _compact(definition) for definition in definitions}


def _spread_in(text: str) -> list[str]:
    """GitHub refuses a document with a fragment that it does not use."""
    used = [_fragments()[name] for name in dict.fromkeys(re.findall(r"\.\.\.(\w+)", text))]
    return list(dict.fromkeys([*used, *(inner for fragment in used for inner in _spread_in(fragment))]))


def _compact(text: str) -> str:
    return " ".join(text.split())

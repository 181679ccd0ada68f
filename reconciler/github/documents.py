"""Joining the queries in `queries/` into one request, each under an alias."""

from collections.abc import Mapping
from copy import replace
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from gql import GraphQLRequest
from graphql import FragmentSpreadNode, NameNode, OperationType, VariableNode, Visitor, parse, print_ast, visit

_QUERIES = Path(__file__).with_name("queries")
# Printing a tree is slow, so each query is printed once, with this where a part's alias goes.
_ALIAS = "__alias__"


@dataclass(frozen=True)
class Part:
    """One query by file name. It has a single top-level field, and variables that it lacks are dropped."""

    query: str
    variables: Mapping[str, object] = field(default_factory=dict)


class Joined(GraphQLRequest):
    """Several parts as one request. Values only ever travel as variables."""

    def __init__(self, parts: Mapping[str, Part]) -> None:
        declared, selections, self.variable_values = {}, [], {}
        queries = {alias: _definition(part.query) for alias, part in parts.items()}
        for alias, query in queries.items():
            selections.append(f"{alias}: {query.text.replace(_ALIAS, alias)}")
            for name, kind in query.types.items():
                # A fragment's variables are shared by every part.
                unique = f"{name}_{alias}" if name in query.own_variables else name
                declared[unique], self.variable_values[unique] = kind, parts[alias].variables.get(name)
        kind = "mutation" if any(query.is_mutation for query in queries.values()) else "query"
        body = "\n".join([*selections, _definition("viewer").text] if kind == "query" else selections)
        header = f"({', '.join(f'${name}: {kind}' for name, kind in declared.items())})" if declared else ""
        # GitHub refuses a document with a fragment that it does not use.
        fragments = dict.fromkeys(text for query in queries.values() for text in query.fragments)
        self._text = "\n".join([f"{kind}{header} {{\n{body}\n}}", *fragments])

    @property
    def payload(self) -> dict[str, Any]:
        return {"query": self._text, "variables": self.variable_values}


class _Definition(Visitor):
    """A query or a fragment, and the fragments that it needs. A query's own variables carry its alias."""

    def __init__(self, file: str, name: str = "") -> None:
        super().__init__()
        node = next(each for each in _parsed(file) if name in ("", each.name.value))
        self.own_variables: set[str] = set()
        self.fragments: list[str] = []
        aliased = [visit(selection, self) for selection in node.selection_set.selections]
        self.text = " ".join(" ".join(map(print_ast, [node] if name else aliased)).split())
        self.is_mutation = not name and node.operation is OperationType.MUTATION
        self.types = {each.variable.name.value: print_ast(each.type) for each in node.variable_definitions or ()}

    def leave_variable(self, node: VariableNode, *_: object) -> VariableNode:
        self.own_variables.add(node.name.value)
        return replace(node, name=NameNode(value=f"{node.name.value}_{_ALIAS}"))

    def enter_fragment_spread(self, node: FragmentSpreadNode, *_: object) -> None:
        fragment = _definition("fragments", node.name.value)
        self.fragments += [fragment.text, *fragment.fragments]


_definition = cache(_Definition)


def repo_variables(repo: str) -> dict[str, str]:
    owner, _, name = repo.partition("/")
    return {"owner": owner, "name": name}


@cache
def _parsed(file: str) -> Any:
    return parse((_QUERIES / f"{file}.graphql").read_text(), no_location=True).definitions

"""What a query could return at most, which is what GitHub charges for and limits."""

from dataclasses import dataclass, field

from graphql import FieldNode, FragmentDefinitionNode, FragmentSpreadNode, get_named_type, value_from_ast_untyped

from tests.fake.graph.resolving import Refusal

MOST_NODES = 500_000
_SLOW_FIELDS = ("statusCheckRollup", "mergeable", "mergeStateStatus")


@dataclass
class Cost:
    connections: int = 0
    nodes: int = 0
    rollups: int = 0
    parts: int = 0  # top-level fields, but for the viewer and the rate limit
    slow_parts: int = 0  # those of them that ask for checks or a merge state
    fields: set = field(default_factory=set)  # as "Type.field"
    arguments: set = field(default_factory=set)  # as "Type.field.argument"

    @property
    def points(self):
        return max(1, (self.connections + 50) // 100)


class Meter:
    def __init__(self, schema, document, variables):
        self.schema, self.variables, self.cost = schema, variables, Cost()
        definitions = document.definitions
        self.fragments = {each.name.value: each for each in definitions if isinstance(each, FragmentDefinitionNode)}

    def measure(self, operation):
        for node, owner in self._fields(operation.selection_set, self.schema.get_root_type(operation.operation)):
            self.cost.slow_parts += self._walk(node, owner, 1)
            self.cost.parts += node.name.value not in ("viewer", "rateLimit")
        if self.cost.nodes > MOST_NODES:
            message = f"This query requests up to {self.cost.nodes:,} possible nodes which exceeds the maximum limit"
            raise Refusal("MAX_NODE_LIMIT_EXCEEDED", f"{message} of {MOST_NODES:,}.")
        return self.cost

    def _walk(self, node, owner, parents):
        """Returns whether the field, or any below it, is slow."""
        name, arguments = node.name.value, self._arguments(node)
        self.cost.fields.add(f"{owner.name}.{name}")
        self.cost.arguments.update(f"{owner.name}.{name}.{argument}" for argument in arguments)
        self.cost.rollups += parents * (name == "statusCheckRollup")
        if not node.selection_set:
            return name in _SLOW_FIELDS
        kind, each = get_named_type(self.schema.get_field(owner, name).type), len(arguments.get("ids") or [None])
        if kind.name.endswith("Connection"):
            each = self._page_size(node, kind, arguments)
            self.cost.connections += parents
            self.cost.nodes += parents * each
        below = [self._walk(*child, parents * each) for child in self._fields(node.selection_set, kind)]
        return name in _SLOW_FIELDS or any(below)

    def _fields(self, selections, parent):
        for node in selections.selections:
            switches = {each.name.value: self._arguments(each).get("if") for each in node.directives or ()}
            if switches.get("skip") or not switches.get("include", True):
                continue
            if isinstance(node, FieldNode):
                yield node, parent
                continue
            fragment = self.fragments[node.name.value] if isinstance(node, FragmentSpreadNode) else node
            condition = fragment.type_condition
            yield from self._fields(
                fragment.selection_set, self.schema.type_map[condition.name.value] if condition else parent
            )

    def _arguments(self, node):
        return {each.name.value: value_from_ast_untyped(each.value, self.variables) for each in node.arguments or ()}

    def _page_size(self, node, kind, arguments):
        name = node.name.value
        sizes = [arguments[end] for end in ("first", "last") if isinstance(arguments.get(end), int)]
        if len(sizes) == 2:
            raise Refusal(
                None, f"Passing both `first` and `last` to paginate the `{name}` connection is not supported."
            )
        if not sizes and any(each.name.value == "nodes" for each, _ in self._fields(node.selection_set, kind)):
            message = f"You must provide a `first` or `last` value to properly paginate the `{name}` connection."
            raise Refusal("MISSING_PAGINATION_BOUNDARIES", message)
        if sizes and not 1 <= sizes[0] <= 100:
            message = f"Requesting {sizes[0]} records on the `{name}` connection exceeds the limit of 100 records."
            raise Refusal("EXCESSIVE_PAGINATION", message)
        return sum(sizes)

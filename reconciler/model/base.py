"""What every record is built on."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from msgspec import Struct

# Of an issue. GraphQL's Int ends here.
LARGEST_NUMBER = 2**31 - 1


class Value(Struct, frozen=True):
    """A frozen, serialisable record."""


class Fact(Value, frozen=True, tag_field="fact"):
    """The answer to one read. Its tag and fields are stored in saved snapshots."""


def grouped[V, K](values: Iterable[V], key: Callable[[V], K]) -> dict[K, list[V]]:
    groups = defaultdict(list)
    for value in values:
        groups[key(value)].append(value)
    return dict(groups)

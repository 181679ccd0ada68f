"""The loop between the rules and GitHub: run them, read what they missed, run them again."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from reconciler import limits
from reconciler.model.snapshot import Answers, Need, Snapshot
from reconciler.rules.world import World

T = TypeVar("T")


class Source(Protocol):
    def read(self, snapshot: Snapshot, needs: Sequence[Need[Any]]) -> Answers: ...


class Offline:
    """The source of a replay. What the snapshot lacks stays unknown."""

    def read(self, snapshot: Snapshot, needs: Sequence[Need[Any]]) -> Answers:
        return {}


def settle[T](source: Source, world: World, decide: Callable[[World], T]) -> tuple[T, World]:
    """What `decide` says once nothing that it wants is still unread, and the world in which it said so."""
    # The longest chain of needs is a walk back through the pages of merged pull requests.
    for _ in range(limits.PAGES_OF_ONE_LIST):
        world = World(world.snapshot, world.settings, world.orders)
        decision = decide(world)
        if (fuller := read(source, world, world.snapshot.unread(world.missing))) is world:
            return decision, world
        world = fuller
    return decide(world), world


def read(source: Source, world: World, needs: Sequence[Need[Any]]) -> World:
    answers = source.read(world.snapshot, needs) if needs else {}
    return World(world.snapshot.knowing(answers), world.settings, world.orders) if answers else world

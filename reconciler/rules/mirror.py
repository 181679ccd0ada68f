"""The label mirror: `status:*` labels follow the board, never the other way round."""

from reconciler.model.board import STATUS_LABELS, Placement
from reconciler.model.issues import Issue, Labelled, LabelledIssue
from reconciler.model.plan import Job, Relabel
from reconciler.model.snapshot import Need
from reconciler.rules.case import first_label
from reconciler.rules.world import LISTED, World


def mirror_jobs(world: World) -> list[Job]:
    world.snapshot.get(LISTED)
    labelled = {issue.number: issue for issue in world.snapshot.get(Need(Labelled)).issues}
    # A card that the token cannot see might be any issue's, so no label is a known stray.
    numbers = world.cards.keys() | (() if world.snapshot.board.hidden else labelled.keys())
    writes = (world.attempt(_relabel, world, number, labelled.get(number)) for number in sorted(numbers))
    return [Job("mirror", write.number, (write,)) for write in writes if write]


def _relabel(world: World, number: int, listed: LabelledIssue | None) -> Relabel | None:
    labels, wanted = listed.labels if listed else (), None
    if listed and listed.is_open and number not in world.cards and not _is_exempt(world, number, labels):
        # The board's list lags, so a card is looked up before its absence costs a label.
        world.snapshot.get(Need(Placement, number))
    if card := world.cards.get(number):
        issue = world.snapshot.get(Need(Issue, number))
        if issue.is_pull:
            return None
        labels, wanted = issue.labels, STATUS_LABELS.get(card.column) if issue.is_open else None
    if _is_exempt(world, number, labels):
        return None
    add = (wanted,) if wanted and not first_label(labels, (wanted,)) else ()
    remove = tuple(
        label for label in labels if label.casefold() in STATUS_LABELS.values() and label.casefold() != wanted
    )
    return Relabel(number, add, remove) if add or remove else None


def _is_exempt(world: World, number: int, labels: tuple[str, ...]) -> bool:
    return bool(first_label(labels, world.settings.labels.exempt)) or number == world.settings.dashboard_issue

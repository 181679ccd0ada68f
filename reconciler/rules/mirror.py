"""The label mirror: `status:*` labels follow the board, never the other way round."""

from reconciler.evidence.board import LISTED, BoardEvidence
from reconciler.evidence.issue import first_label
from reconciler.model.cards import STATUS_LABELS, Placement
from reconciler.model.issues import Issue, Labelled, LabelledIssue
from reconciler.model.plan import Job, Relabel
from reconciler.model.snapshot import Need


def mirror_jobs(board: BoardEvidence) -> list[Job]:
    if not board.settings.mirror_labels:
        return []
    board.demand(LISTED)
    labelled = {issue.number: issue for issue in board.snapshot.get(Need(Labelled)).issues}
    # A card that the token cannot see might be any issue's, so no label is known to be left over.
    numbers = board.cards.keys() | (() if board.snapshot.board.hidden else labelled.keys())
    writes = (board.attempt(_relabel, board, number, labelled.get(number)) for number in sorted(numbers))
    return [Job("mirror", write.number, (write,)) for write in writes if write]


def _relabel(board: BoardEvidence, number: int, listed: LabelledIssue | None) -> Relabel | None:
    labels, wanted = listed.labels if listed else (), None
    if listed and listed.is_open and number not in board.cards and not _is_exempt(board, number, labels):
        # The board's list lags, so a card is looked up before its absence costs a label.
        board.demand(Need(Placement, number))
    if card := board.cards.get(number):
        issue = board.snapshot.get(Need(Issue, number))
        if issue.is_pull:
            return None
        labels, wanted = issue.labels, STATUS_LABELS.get(card.column) if issue.is_open else None
    if _is_exempt(board, number, labels):
        return None
    add = (wanted,) if wanted and not first_label(labels, (wanted,)) else ()
    remove = tuple(
        label for label in labels if label.casefold() in STATUS_LABELS.values() and label.casefold() != wanted
    )
    return Relabel(number, add, remove) if add or remove else None


def _is_exempt(board: BoardEvidence, number: int, labels: tuple[str, ...]) -> bool:
    return bool(first_label(labels, board.settings.labels.exempt)) or number == board.settings.dashboard_issue

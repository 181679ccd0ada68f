"""Which messages are due on which channel, and the record of those that arrived."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from reconciler import limits
from reconciler.evidence.board import LISTED, BoardEvidence
from reconciler.evidence.verdict import Yes
from reconciler.model.cards import ACTIVE
from reconciler.model.plan import Job, Notification, Remember, Step
from reconciler.model.told import NTFY, Delivery, Occasion, Told
from reconciler.rules.orphaned import Notice, is_urgent, notice_summary
from reconciler.text.escape import clip, inert, one_line

_LONGEST_HEADLINE, _LONGEST_DETAIL = 160, 600
_ROOM_FOR_THE_REST = 30


@dataclass(frozen=True)
class Entry:
    """What a message says of one occasion, and the link at which it is settled."""

    headline: str
    detail: str
    url: str
    issue: int | None = None
    is_urgent: bool = False


type Entries = Mapping[Occasion, Entry]
type Titler = Callable[[Sequence[Entry]], str]


def message_jobs(board: BoardEvidence, rule: str, entries: Entries, title: Titler) -> list[Job]:
    """For each channel, one message with all that it has not been told. Nothing is sent while that is unknown."""
    wanted = {occasion: entry for occasion, entry in entries.items() if occasion.kind in board.settings.notify}
    if not wanted or not (told := board.attempt(lambda: board.refs.told)):
        return []
    where = Place(board.snapshot.repo, board.snapshot.board.url)
    return list(jobs_for(board.request.channels, told, rule, wanted, title, where))


@dataclass(frozen=True)
class Place:
    """The repository that a message is about, and where to see what it has no room for."""

    repo: str
    url: str


def jobs_for(
    channels: Iterable[str], told: Told, rule: str, entries: Entries, title: Titler, place: Place
) -> Iterator[Job]:
    for channel in channels:
        if news := told.news(channel, entries):
            due = [entries[occasion] for occasion in news]
            # ntfy shows plain text. The other services find markup and mentions in it, each in its own way.
            as_text = one_line if channel == NTFY else inert
            heading, body = as_text(clip(title(due), _LONGEST_HEADLINE)), _body(due, place, as_text)
            urgent = any(entry.is_urgent for entry in due)
            issue = due[0].issue if rule == "orphaned" or len(due) == 1 else None
            yield Job(rule, issue, (Notification(channel, heading, body, due[0].url, urgent, tuple(news)),))


def _body(entries: Sequence[Entry], place: Place, as_text: Callable[[str], str]) -> str:
    """Every link comes before any detail, and no link is cut."""
    room = limits.NOTIFICATION_BYTES - len(f"{place.repo}{place.url}".encode()) - _ROOM_FOR_THE_REST
    parts: list[list[str]] = []
    for entry in entries:
        part = [as_text(clip(entry.headline, _LONGEST_HEADLINE)), entry.url]
        if (size := _size(*part, "")) > room:
            break
        room -= size
        parts.append(part)
    for entry, part in zip(entries, parts, strict=False):
        if (size := _size(detail := as_text(clip(entry.detail, _LONGEST_DETAIL)))) <= room:
            room -= size
            part.insert(1, detail)
    if left_out := len(entries) - len(parts):
        parts.append([f"And {left_out} more.", place.url])
    return f"{place.repo}\n" + "\n\n".join("\n".join(filter(None, part)) for part in parts)


def _size(*lines: str) -> int:
    return sum(len(line.encode()) + 1 for line in lines)


def outage_messages(board: BoardEvidence, verdict: Yes | None) -> list[Job]:
    """Only for an outage that is on record, since its start is what tells it from the next."""
    outage = verdict and board.refs.outage
    if not (verdict and outage and outage.is_tracked and outage.end is None):
        return []
    entry = Entry("The fleet has gone silent.", verdict.summary, board.snapshot.board.url)
    return message_jobs(board, "outage", {Occasion("outage", since=outage.start): entry}, lambda _: "fleet outage")


def orphan_messages(board: BoardEvidence, notices: Iterable[Notice]) -> list[Job]:
    def title(due: Sequence[Entry]) -> str:
        return f"orphaned endgame {', '.join(f'#{entry.issue}' for entry in due)}"

    entries = {
        Occasion("orphaned", str(each.marker.issue), f"{each.marker.head}/{each.marker.claim}"): Entry(
            notice_summary(board, each), "", each.pull.url, each.marker.issue, is_urgent(board, each)
        )
        for each in (notices if board.request.channels else ())
    }
    return message_jobs(board, "orphaned", entries, title)


def record_jobs(board: BoardEvidence, steps: Sequence[Step]) -> list[Job]:
    """Records the messages that have arrived, and that the board can be reached again."""
    if not board.request.channels or not (told := board.attempt(lambda: board.refs.told)):
        return []
    arrived = (step.write for step in steps if step.counts and isinstance(step.write, Notification))
    deliveries = tuple(
        Delivery.of(occasion, message.channel, board.clock.now)
        for message in arrived
        for occasion in told.news(message.channel, message.occasions)
    )
    if not deliveries and not told.has("unreachable"):
        return []
    return [Job("told", None, (Remember(told, deliveries, _active_subjects(board), is_reachable=True),))]


def _active_subjects(board: BoardEvidence) -> frozenset[str] | None:
    if not board.knows(LISTED):
        return None
    issues = (str(number) for number, card in board.cards.items() if card.column in ACTIVE)
    return frozenset(["", *issues, *(worker.machine for worker in board.refs.workers), *board.machines.streaks])


def worth_showing(steps: Sequence[Step]) -> list[Step]:
    """The record belongs to its messages, so it shows only if the sweep ends without it."""
    last = next((step for step in reversed(steps) if isinstance(step.write, Remember)), None)
    return [step for step in steps if not isinstance(step.write, Remember) or (step is last and not step.counts)]

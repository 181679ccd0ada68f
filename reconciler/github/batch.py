"""Many reads in few requests, each paged to its end."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from operator import getitem

from reconciler import limits
from reconciler.errors import Fault, TransientError, outcome
from reconciler.github.api import Api, Error, Json, Reply
from reconciler.github.documents import Part

Pages = list[Json]
_SMALLEST_SHARE_OF_A_PAGE = 8
# A request this narrow that times out is a mishap, and says nothing of how wide later reads may be.
_NARROW = limits.PARTS_OF_ONE_REQUEST // 4
# After this many requests in a row have failed all their tries, the rest of a read is not sent.
_FAILURES_OF_AN_OUTAGE = 2
# These can name issues of repositories that the token cannot see. Their parsers expect null there.
_LISTS_WITH_GAPS = (["closingIssuesReferences", "nodes"], ["blockedBy", "nodes"])


@dataclass(frozen=True)
class Reading:
    """A query, how much of it one request can bear, and where its paged list is, if it has one.

    `is_slow` marks checks and merge states, which GitHub computes when asked and so share one allowance.
    """

    query: str
    per_request: int = limits.PARTS_OF_ONE_REQUEST
    page_size: int = 100
    paged: Callable[[Json], Json] | None = None
    is_slow: bool = False


@dataclass(frozen=True)
class Ask:
    reading: Reading
    variables: Mapping[str, object]


@dataclass(frozen=True)
class Width:
    """The most that one request asks for. Each list's page size is divided by `page_divisor`."""

    parts: int = limits.PARTS_OF_ONE_REQUEST
    slow_parts: int = limits.SLOW_PARTS_OF_ONE_REQUEST
    page_divisor: int = 1

    def halved(self, sent: Sequence[Reading]) -> Width:
        """Half of what was sent, which may be far less than was allowed."""
        slow = sum(reading.is_slow for reading in sent)
        divisor = min(self.page_divisor * 2, _SMALLEST_SHARE_OF_A_PAGE)
        return Width((len(sent) + 1) // 2, (slow + 1) // 2 or self.slow_parts, divisor)

    def fill[K](self, waiting: Mapping[K, Reading]) -> list[K]:
        """What goes into the next request."""
        chosen: list[K] = []
        taken: Counter[str] = Counter()
        slow = 0
        for key, reading in waiting.items():
            if len(chosen) == self.parts:
                break
            if taken[reading.query] < reading.per_request and slow + reading.is_slow <= self.slow_parts:
                chosen.append(key)
                taken[reading.query] += 1
                slow += reading.is_slow
        return chosen


class Batcher:
    """Reads through one token, and keeps what timeouts have shown of how wide a request may be."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._width = self._lasting_width = Width()

    def read[K](self, asks: Mapping[K, Ask]) -> dict[K, Pages | Fault]:
        """A fault stands in for all of an ask's pages: half a list is no answer."""
        pages: dict[K, Pages] = {key: [] for key in asks}
        faults: dict[K, Fault] = {}
        cursors: dict[K, str | None] = dict.fromkeys(asks)
        for key, answer in self._answers(asks, cursors):
            del cursors[key]
            try:
                pages[key].append(_raised(answer))
                if cursor := _next_cursor(asks[key].reading, pages[key]):
                    cursors[key] = cursor
            except Fault as fault:
                faults[key] = fault
        return {key: faults.get(key, pages[key]) for key in asks}

    def shrinking[T](self, attempt: Callable[[], T], sent: Callable[[], Sequence[Reading]] = list) -> T:
        """Retries transient errors, asking for less after each timeout. `sent` tells what the last try asked for."""

        def shrink_on_timeout() -> T:
            try:
                return attempt()
            except TransientError as fault:
                if fault.too_slow:
                    self._width = self._width.halved(sent() or [Reading("")])
                    self._lasting_width = self._width if len(sent()) > _NARROW else self._lasting_width
                raise

        return self._api.budget.retry(shrink_on_timeout)

    def scaled(self, size: int) -> int:
        return max(1, size // self._width.page_divisor)

    def _answers[K](self, asks: Mapping[K, Ask], cursors: Mapping[K, str | None]) -> Iterator[tuple[K, Json | Fault]]:
        """One page at a time, until the caller has emptied `cursors`."""
        self._width = self._lasting_width
        repeated: set[K] = set()
        failures = 0
        while cursors:
            sent, reply = self._next_request(asks, cursors)
            if isinstance(reply, TransientError) and reply.too_slow and len(sent) > 1:
                continue
            if isinstance(reply, Fault):
                failures += isinstance(reply, TransientError)
                yield from dict.fromkeys(cursors if failures >= _FAILURES_OF_AN_OUTAGE else sent, reply).items()
                continue
            failures = 0
            for place, key in enumerate(sent):
                # A part that failed alone stays unanswered the first time, so the next request asks for it again.
                if isinstance(answer := _answer(reply, f"a{place}"), TransientError) and key not in repeated:
                    repeated.add(key)
                else:
                    yield key, answer

    def _next_request[K](self, asks: Mapping[K, Ask], cursors: Mapping[K, str | None]) -> tuple[list[K], Reply | Fault]:
        sent: list[K] = []

        def part(key: K) -> Part:
            paging = {"after": cursors[key], "size": self.scaled(asks[key].reading.page_size)}
            return Part(asks[key].reading.query, {**paging, **asks[key].variables})

        def attempt() -> Reply:
            sent[:] = self._width.fill({key: asks[key].reading for key in cursors})
            return self._api.graphql({f"a{place}": part(key) for place, key in enumerate(sent)})

        return sent, outcome(lambda: self.shrinking(attempt, lambda: [asks[key].reading for key in sent]))


def under(*keys: str) -> Callable[[Json], Json]:
    """For `Reading.paged`: the list that is at this path in a page."""
    return lambda page: reduce(getitem, keys, page)


def parsed[T](answer: Pages | Fault, parse: Callable[[Pages], T]) -> T:
    with expecting_shape():
        return parse(_raised(answer))


@contextmanager
def expecting_shape() -> Iterator[None]:
    """A reply that a parser trips over is a failed read, not a crash."""
    try:
        yield
    except (KeyError, IndexError, TypeError, ValueError, AttributeError) as error:
        raise Fault(f"GitHub's reply has an unexpected shape ({type(error).__name__}: {error})") from None


def _answer(reply: Reply, alias: str) -> Json | Fault:
    errors = [error for error in reply.errors_under(alias) if not _is_expected_gap(error)]
    return errors[0].fault() if errors else (reply.data or {})[alias]


def _is_expected_gap(error: Error) -> bool:
    # A plan without rulesets refuses to list them, which is to say that there are none.
    if (error.path or [])[-1:] == ["rules"] and "Upgrade to GitHub" in error.message:
        return True
    return error.is_hidden and (error.path or [])[-3:-1] in _LISTS_WITH_GAPS


def _raised[T](answer: T | Fault) -> T:
    if isinstance(answer, Fault):
        raise answer
    return answer


def _next_cursor(reading: Reading, pages: Pages) -> str | None:
    with expecting_shape():
        connection = reading.paged(pages[-1]) if reading.paged else None
        return next_cursor(connection, len(pages)) if connection else None


def next_cursor(connection: Json, pages_read: int) -> str | None:
    if not connection["pageInfo"]["hasNextPage"]:
        return None
    if pages_read >= limits.PAGES_OF_ONE_LIST or not connection["pageInfo"]["endCursor"]:
        raise Fault(f"the list goes on after {pages_read} pages, and no more can be read")
    return str(connection["pageInfo"]["endCursor"])

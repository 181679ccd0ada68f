"""Many reads in few requests, each paged to its end."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from reconciler import limits
from reconciler.errors import Fault, Passing
from reconciler.github.api import Api, Error, Json, Reply
from reconciler.github.documents import Part

K = TypeVar("K")
T = TypeVar("T")

Pages = list[Json]
_MOST_PARTS = 200
# These can name issues of repositories that the token cannot see. Their parsers expect null there.
_LISTS_WITH_GAPS = (["closingIssuesReferences", "nodes"], ["blockedBy", "nodes"])


@dataclass(frozen=True)
class Reading:
    """A query, how much of it one request can bear, and where its paged list is, if it has one."""

    query: str
    per_request: int = 100
    page_size: int = 100
    paged: Callable[[Json], Json] | None = None


@dataclass(frozen=True)
class Ask:
    reading: Reading
    variables: Mapping[str, object]


class Batcher:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._divisor = 1

    def read(self, asks: Mapping[K, Ask]) -> dict[K, Pages | Fault]:
        """A fault stands in for all of an ask's pages: half a list is no answer."""
        pages: dict[K, Pages] = {key: [] for key in asks}
        faults: dict[K, Fault] = {}
        cursors: dict[K, str | None] = dict.fromkeys(asks)
        repeated: set[K] = set()
        while cursors:
            for key, answer in self._next_request(asks, cursors, repeated).items():
                del cursors[key]
                try:
                    pages[key].append(_raised(answer))
                    if cursor := _next_cursor(asks[key].reading, pages[key]):
                        cursors[key] = cursor
                except Fault as fault:
                    faults[key] = fault
        return {key: faults.get(key, pages[key]) for key in asks}

    def shrinking(self, attempt: Callable[[], T]) -> T:
        """Retries passing faults, asking for less after each timeout."""

        def shrink_on_timeout() -> T:
            try:
                return attempt()
            except Passing as fault:
                self._divisor = min(self._divisor * 2, 8) if fault.too_slow else self._divisor
                raise

        return self._api.patience.retry(shrink_on_timeout)

    def scaled(self, size: int) -> int:
        return max(1, size // self._divisor)

    def _next_request(
        self, asks: Mapping[K, Ask], cursors: Mapping[K, str | None], repeated: set[K]
    ) -> dict[K, Json | Fault]:
        aliases: dict[str, K] = {}

        def attempt() -> Reply:
            aliases.clear()
            taken: Counter[str] = Counter()
            parts: dict[str, Part] = {}
            for key, cursor in cursors.items():
                reading = asks[key].reading
                if taken[reading.query] < self.scaled(reading.per_request) and len(parts) < _MOST_PARTS:
                    taken[reading.query] += 1
                    aliases[alias := f"a{len(parts)}"] = key
                    paging = {"after": cursor, "size": self.scaled(reading.page_size)}
                    parts[alias] = Part(reading.query, {**paging, **asks[key].variables})
            return self._api.graphql(parts)

        try:
            reply = self.shrinking(attempt)
        except Fault as fault:
            return dict.fromkeys(aliases.values(), fault)
        answers = {key: _answer(reply, alias) for alias, key in aliases.items()}
        # A part that failed alone stays unanswered the first time, so the next request asks for it again.
        again = {key for key, answer in answers.items() if isinstance(answer, Passing)} - repeated
        repeated |= again
        return {key: answer for key, answer in answers.items() if key not in again}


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

"""What is not known cannot be taken for nothing."""

from reconciler.evidence.board import UNKNOWN
from reconciler.model.issues import Comments
from reconciler.model.snapshot import Need

UNREAD = Need(Comments, 7)


def test_no_answer_differs_from_an_answer_of_none(hub):
    board = hub.dead().board()
    assert board.attempt(lambda: None) is None
    assert not board.missing
    assert board.attempt(board.demand, UNREAD) is UNKNOWN
    assert not UNKNOWN
    assert list(board.missing) == [UNREAD]


def test_a_fact_that_is_not_known_is_asked_for(hub):
    board = hub.dead().board()
    assert not board.knows(UNREAD)
    assert list(board.missing) == [UNREAD]
    assert board.later(board.snapshot.with_facts({UNREAD: Comments()})).knows(UNREAD)

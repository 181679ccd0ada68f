import subprocess
import sys

import pytest

from reconciler.github.orders import order_in
from tests.merges.texts import CHATTER, HOLDS, LIFTS


@pytest.mark.parametrize("texts, order", [(HOLDS, "hold"), (LIFTS, "go"), (CHATTER, None)], ids=["hold", "go", "none"])
def test_what_a_text_orders(texts, order):
    assert {text: order_in(text) for text in texts} == dict.fromkeys(texts, order)


@pytest.mark.parametrize("filler", [" ", ". ", "-", "@a ", ":a:", "\n", "please ", "do not ", "<a", "> "])
def test_a_hold_is_found_at_the_end_of_the_longest_comment(filler):
    assert order_in(f"{filler * (65_000 // len(filler))}x\n\nHold: wait") == "hold"


def test_the_parser_is_not_loaded_for_a_text_without_a_candidate_word():
    program = "import sys, reconciler.github.orders as o; o.order_in('`x`'); print('markdown_it' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"

"""Properties of the ref parser."""

import re
from datetime import UTC, datetime

from hypothesis import example, given
from hypothesis import strategies as st

from reconciler import limits
from reconciler.clock import LONGEST_DURATION
from reconciler.model.branches import BranchPatterns
from reconciler.model.ref_format import NAMESPACES, RawRef, clean_name, outage_record, parse_outage, parse_refs, record
from reconciler.model.refs import FleetRef, Outage, Refs

SHA = "a" * 40
KEYS = ("issue", "machine", "actor", "ts", "every")

numbers = st.integers(1, 2**31 - 1)
names = st.text().map(clean_name)
times = st.datetimes(datetime.fromisoformat("1970-01-01"), datetime.fromisoformat("8999-12-31")).map(
    lambda at: at.replace(microsecond=0, tzinfo=UTC)
)
values = st.text() | st.from_regex(r"-?\d{1,12}|\d{4}-[01]\d-[0-3]\dT[0-2]\d:\d\d:\d\dZ", fullmatch=True)
messages = st.lists(st.text() | st.builds("{}={}".format, st.sampled_from(KEYS), values)).map(" ".join)
ref_names = st.builds(str.__add__, st.sampled_from([*NAMESPACES, "refs/claims/issue-", "refs/heads/issue-"]), values)


def parsed(name, message, committed=""):
    return parse_refs([RawRef(name, SHA, message, committed)], BranchPatterns(["issue-{number}*"]))


def claim(message):
    (stamp,) = parsed("refs/claims/issue-7", message).claims
    return stamp


@given(numbers, names, names, times, st.none() | numbers)
def test_what_is_written_is_read_back(issue, machine, actor, at, every):
    message = record("claim", issue=issue, machine=machine, pid=1, actor=actor, ts=at, every=every)

    for ref in (f"refs/claims/issue-{issue}", f"refs/heartbeats/{machine}", f"refs/lane-claims/{machine}/{issue}"):
        assert parsed(ref, message).fleet_refs == (FleetRef(ref, SHA, issue, machine, at, actor, every),)


@given(times, st.none() | times, st.none() | times)
def test_an_outage_is_read_back(start, end, earlier):
    outage = Outage(SHA, start, end, earlier)
    assert parse_outage(SHA, outage_record(outage)) == outage


@given(ref_names, messages, values)
@example("refs/heartbeats/m", "ts=9999-12-31T23:59:59Z issue=" + "9" * 4000, "")
@example("refs/heads/issue-7", "", "9" * 11)
def test_any_ref_gives_values_that_are_safe_to_use(name, message, committed):
    refs = parsed(name, message, committed)

    assert len(refs.fleet_refs + refs.branches) <= 1
    assert all(each.at + LONGEST_DURATION > each.at for each in refs.fleet_refs + refs.branches if each.at)
    for stamp in refs.fleet_refs:
        assert all(number is None or 1 <= number < 2**31 for number in (stamp.issue, stamp.every))
        assert all(text is None or text == clean_name(text) for text in (stamp.machine, stamp.actor))


@given(numbers, st.integers(0, 3), names, messages)
def test_the_name_beats_the_message(issue, zeros, machine, message):
    (held,) = parsed(f"refs/claims/issue-{'0' * zeros}{issue}", message).claims
    (lane,) = parsed(f"refs/lane-claims/{machine}/{issue}", message).lanes
    (beat,) = parsed(f"refs/heartbeats/{machine}", message).heartbeats

    assert (held.issue, lane.issue, lane.machine, beat.machine) == (issue, issue, machine, machine)


@given(names, times, messages, st.sampled_from([" ", "\t", "\n", " \r\n"]))
def test_keys_match_whole_and_the_first_wins(machine, at, rest, space):
    message = space.join(["notmachine=x", "machines=x", *record("claim", machine=machine, ts=at).split(), rest])
    stamp = claim(message[: limits.REF_MESSAGE_CHARACTERS])

    assert (stamp.machine, stamp.at) == (machine, at)


@given(st.text().filter(lambda text: not re.fullmatch("[0-9]+", text)), messages)
@example("\N{ARABIC-INDIC DIGIT SEVEN}", "issue=7")
@example("7\n", "issue=7")
def test_only_digits_make_a_claim_or_a_lanes_issue(text, message):
    assert parsed(f"refs/claims/issue-{text}", message) == parsed(f"refs/claims/smoke-{text}", message) == Refs()
    assert parsed(f"refs/lane-claims/m/p{text.replace('/', '')}", message).lanes[0].issue is None


def test_a_message_over_the_limit_still_locks_but_says_nothing():
    stamp = claim("claim machine=box-1 " + "x" * limits.REF_MESSAGE_CHARACTERS)
    assert (stamp.issue, stamp.machine, stamp.at) == (7, None, None)


def test_the_older_lane_promises_no_timer_and_its_zero_is_no_issue():
    (lane,) = parsed("refs/machine-claims/box-1", "claim issue=0 machine=other every=300").lanes
    assert (lane.issue, lane.machine, lane.every) == (None, "box-1", None)


@given(st.text() | st.text("a- é", min_size=110, max_size=300))
def test_a_cleaned_name_is_one_short_word_that_stays_as_it_is(name):
    cleaned = clean_name(name)

    assert re.fullmatch(r"(?!-)(?!.*--)[A-Za-z0-9._:/#-]{1,120}(?<!-)", cleaned)
    assert clean_name(cleaned) == cleaned

"""The cap on runs, and machines that are broken."""

from tests.checks import cases, item, kinds, writes
from tests.fake.memory.hub import IN_PROGRESS, READY


def times(hub, count, n=7, **fields):
    for _ in range(count):
        hub.given_back(n, **fields)
    return hub


def died(hub):
    """A run never ends, and is reaped."""
    return hub.issue(IN_PROGRESS, moved="0s").assign().running("0s").wait("5h").swept().wait("1m")


def mends(hub, count, ci="failed", task="checks", **fields):
    """Each pushes a new head."""
    for _ in range(count):
        hub.wait("1h").running("30m", task=task, was_green=ci == "passed").pull("10m", ci=ci).pull_is(**fields)
        hub.ends("10m", 0, "open-pull", tip=hub.pulls[107].head_sha)
    return hub


def broken(hub, issues=(1, 2, 3), machine="bad"):
    for n in issues:
        hub.given_back(n, machine, tip=None)
    return hub


@cases(
    {
        "two failures": (lambda h: times(h, 2), False),
        "three": (lambda h: times(h, 3), True),
        "three, on three machines": (lambda h: h.given_back(7, "a").given_back(7, "b").given_back(7, "c"), True),
        "three, and a fourth goes on": (lambda h: times(h, 3).wait("1m").running("0s").move(IN_PROGRESS), False),
        "two deaths, each also reaped": (lambda h: died(died(h)), False),
        "three deaths": (lambda h: died(died(died(h))), True),
        "two scripts' deaths and a failure": (lambda h: h.failing(times=2).given_back(), True),
        "three that a later worker found dead": (lambda h: times(h, 3, exit=None, stopped_by="died"), True),
        "eight stops": (lambda h: times(h, 8, stopped_by="signal"), False),
        "nine stops": (lambda h: times(h, 9, stopped_by="signal"), True),
        "twenty usage limits": (lambda h: times(h, 20, exit=75, tip=None), False),
        "twenty while pushes failed": (lambda h: times(h, 20, was_cut_off=True), False),
        "three cancellations": (lambda h: times(h, 3, stopped_by="backlog"), False),
        "empty runs of a broken machine": (lambda h: broken(h, (7, 7, 7, 1, 2)), False),
        "two mends": (lambda h: mends(h.handed_over(ci="failed"), 2), False),
        "three mends": (lambda h: mends(h.handed_over(ci="failed"), 3), True),
        "the third mend worked": (lambda h: mends(mends(h.handed_over(ci="failed"), 2), 1, "passed"), False),
        "a review between mends": (
            lambda h: mends(h.handed_over(ci="failed"), 3).event("reviewed", "45m"),
            False,
        ),
        "green, and in conflict for ever": (
            lambda h: mends(h.handed_over(), 10, "passed", "conflict", is_conflicting=True),
            True,
        ),
    }
)
def test_failing(hub, build, expected):
    report = build(hub).wait("1h").survey()
    assert ("failing" in kinds(report)) == expected
    assert not expected or (7 not in report.queue and item(report).turn_kind == "question")


def test_it_gets_the_question_label_once_and_removing_that_resets_the_count(hub):
    times(hub, 3, note="no *luck* @all").wait("1m")
    assert [each for each in writes(hub.sweep()) if each.endswith("7")] == ["comment 7", "labels 7"]
    (comment,) = hub.comments[7]
    assert (comment.body.count("on box-7: exited 1"), hub.issues[7].labels) == (3, ("needs-decision",))
    assert "*luck* @all" not in comment.body
    assert writes(hub.sweep()) == []

    assert hub.wait("1h").unlabel("needs-decision").sweep().queue == (7,)
    assert "failing" not in kinds(times(hub, 2).sweep())
    assert "failing" in kinds(times(hub, 1).sweep())
    assert len(hub.comments[7]) == 2


def test_where_every_run_was_empty_the_machine_is_suspected(hub):
    assert "box-7 did nothing at all, so the machine may be at fault" in times(hub, 3, tip=None).survey().next.summary
    assert "machine" not in times(hub, 3, 8).survey().waiting[0].summary


def paused_for(hub, machine="bad"):
    (row,) = (each for each in hub.survey().fleet if each.name == machine)
    return row.paused_until and int((row.paused_until - hub.now).total_seconds() / 60)


def test_a_pause_doubles_up_to_an_hour_and_real_work_lifts_it(hub):
    pauses = [paused_for(broken(hub))]
    for _ in range(5):
        pauses.append(paused_for(broken(hub.wait(f"{pauses[-1]}m"), (1,))))
    assert pauses == [5, 10, 20, 40, 60, 60]
    assert (hub.survey().next.kind, hub.survey().next.machine) == ("machine", "bad")
    assert hub.wait("1h").given_back(2, "bad").survey().next.kind != "machine"


def test_one_usage_limit_pauses_the_machine_and_the_owner_is_not_told_at_once(hub):
    assert paused_for(hub.polls(machine="bad").given_back(7, "bad", exit=75)) == 5
    assert (hub.survey().next.kind, hub.cards[7].column) == ("nothing", READY)

"""What a sweep believes that its writes did, against what they did."""

from reconciler.model.cards import Placement
from reconciler.model.issues import Labelled
from reconciler.model.marker import Marker
from reconciler.model.pulls import CurrentPull, UpdatedPulls
from reconciler.model.refs import Refs
from reconciler.model.snapshot import Need
from reconciler.sweep.run import Sweep
from tests.checks import cases
from tests.fake.memory.hub import BACKLOG


def merging(hub):
    return hub.green().pull("9h", number=90, is_open=False).configure(merge_on_green={"issues": [7]})


CHANGES = (CurrentPull, UpdatedPulls)  # not kept, but folded into the open pull requests


@cases(
    {
        "a reap": lambda h: h.dead().comment("1h").live(8),
        "a withdrawal": lambda h: h.reaped().comment("1m").beat("1m"),
        "a first comment on a pull request": lambda h: h.orphan(),
        "the same, in another repository": lambda h: h.orphan().pull_is(repo="acme/lib").comment("9h", 107),
        "the same, with none before": lambda h: h.orphan().pull_is(repo="acme/lib"),
        "a merge": merging,
        "arming": lambda h: merging(h).pull_is(merge_state="blocked"),
        "labels": lambda h: (
            h.configure(mirror_labels=True)
            .ready(labels=("bug", "status:in-review"))
            .ready(8, labels=("status:ready",))
            .issue(BACKLOG, 9, labels=("status:ready",))
        ),
        "a new dashboard": lambda h: h.configure(dashboard_issue=99),
        "an old dashboard": lambda h: h.configure(dashboard_issue=99).comment("1h", 99, marker=Marker("dashboard", 99)),
    }
)
def test_the_snapshot_after_the_writes_is_what_a_new_read_gives(hub, build):
    # The sweep does not learn the commit of its own record of messages.
    build(hub).set(reads=[], sent=[], channels=())
    after = Sweep(hub, "").run(hub.board(), lambda: hub).after
    needs = {need for needs in hub.reads for need in needs if need.kind not in (Placement, Labelled, *CHANGES)}
    assert hub.sent
    assert {need: after.get(need) for need in needs} == hub.read(after, needs)
    assert after.cards() == hub.cards
    if listed := after.facts.get(Need(Labelled).key):
        assert [each.labels for each in listed.issues] == [issue.labels for issue in hub.issues.values()]


def test_the_outage_record_is_known_once_written(hub):
    hub.dead(1).dead(2).dead(3)
    assert Sweep(hub, "").run(hub.board(), lambda: hub).after.get(Need(Refs)).outage.start == hub.now

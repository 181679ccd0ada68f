"""`explain N`."""

from reconciler.model.marker import Marker
from reconciler.model.refs import Refs
from tests.checks import cases, verdict, writes
from tests.fake.memory.hub import BACKLOG


def evidence(hub, n=7):
    return [f"{each.what}: {each.detail}" for each in hub.explain(n).evidence]


def applying(hub):
    return [each.rule for each in hub.explain(7).verdicts if each.applies]


def test_why_it_will_be_reaped(hub):
    told = hub.dead().label("bug").branch("6h").beat("5h").dead(8).explain(7)
    assert (told.issue, told.title, told.now, told.unknown) == (7, "Task 7", hub.now, ())
    assert told.url == "https://github.test/acme/app/issues/7"
    assert told.planned == tuple(write for write in hub.dry_run().writes if write.issue == 7)
    assert applying(hub) == ["abandoned", "stuck", "--reap"]
    assert evidence(hub) == [
        "Turn: owner (stuck). The claim is silent and no pull request is open: box-7 last beat 5h ago.",
        "Status: In Progress, set 9h ago",
        "Assignees: worker",
        "Labels: bug",
        f"Claim: {hub.sha()}, held by box-7",
        "Heartbeat: box-7 last beat 5h ago (refs/heartbeats/box-7)",
        "Sign of life: claimed by box-7 9h ago (stale)",
        "Sign of life: a heartbeat from box-7 5h ago (stale)",
        "Sign of life: a commit on issue-7-fix 6h ago (stale)",
        "Sign of life: moved to In Progress 9h ago (stale)",
        "Sign of life: assigned 9h ago (stale)",
        "Pull requests: none open",
    ]
    assert hub.sent == []


def test_why_it_was_reaped(hub):
    assert applying(hub.reaped()) == ["adoptable", "queue", "--reap"]
    assert evidence(hub)[-1] == (
        "Reaped: 1h ago. The claim had been silent for over 4h (box-7, last heartbeat 9h earlier). "
        f"Its comment stands: https://github.test/acme/app/issues/7#issuecomment-{hub.comments[7][0].id}"
    )


@cases(
    {
        "asked for": (lambda h: h.dead().drop("heartbeats/box-7").swept(7), "--reap (box-7, no heartbeat)."),
        "overtaken": (lambda h: h.reaped().beat("1m"), "earlier). Its comment no longer stands"),
        "withdrawn": (lambda h: h.reaped().beat("1m").swept(), "earlier). Its comment was withdrawn"),
        "by an older release": (
            lambda h: h.reaped().comment("1m", marker=Marker("abandoned", 7, h.sha())),
            "1m ago. Its comment stands",
        ),
        "held back": (lambda h: h.dead().outage(start="1h"), "Held back: The outage brake"),
        "a pull request": (lambda h: h.green().comment("1m", 107), "pull/107, checks green; last commented on 1m ago"),
        "in Backlog": (lambda h: h.issue(BACKLOG), "and its Status is Backlog."),
        "no such issue": (lambda h: h, "and no such issue exists."),
    }
)
def test_the_last_evidence(hub, build, expected):
    assert expected in evidence(build(hub))[-1]


def test_why_it_is_not_reaped(hub):
    told = verdict(hub.dead().branch("1h"), "abandoned")
    assert (told.applies, told.because) == (False, "It shows life: a commit on issue-7-fix 1h ago.")
    assert "Sign of life: a commit on issue-7-fix 1h ago (fresh)" in evidence(hub)


def test_why_it_is_offered_or_not(hub):
    assert applying(hub.ready(labels=("tooling",))) == ["queue", "pick"]
    assert evidence(hub)[2:] == ["Assignees: none", "Labels: tooling", "Claim: none", "Pull requests: none open"]
    assert verdict(hub.ready(8), "pick").because == "It is tooling, and product work comes first."
    assert verdict(hub.live(), "pick").because == "Its Status is In Progress."


def test_an_orphan_is_not_also_stuck(hub):
    assert applying(hub.orphan()) == ["orphaned"]


def test_what_cannot_be_decided(hub):
    told = hub.dead().set(unreadable={Refs}).explain(7)
    assert (verdict(hub, "abandoned").applies, verdict(hub, "unassigned").applies) == (None, False)
    assert (told.planned, len(told.unknown), writes(hub.dry_run())) == ((), 1, [])


def test_a_planned_withdrawal_links_its_comment(hub):
    planned, *_ = hub.reaped().beat("1m").explain(7).planned
    assert planned.target_url.endswith(f"/issues/7#issuecomment-{hub.comments[7][0].id}")

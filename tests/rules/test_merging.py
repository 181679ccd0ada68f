"""Green, held, ready to merge, and merge on green."""

from reconciler.model.cards import Column
from reconciler.model.issues import Comments
from reconciler.model.pulls import Activity, Check, Checks, RequiredChecks
from tests.checks import cases, item, verdict, writes
from tests.fake.memory.hub import BACKLOG, IN_PROGRESS, IN_REVIEW


def runs(hub, *described, required=("test",)):
    """Each is a name, a result, when it started ("-": not yet) and, if need be, its workflow."""
    fields = (each.split() for each in described)
    every = (Check(name, result, None if age == "-" else hub.at(age), *rest) for name, result, age, *rest in fields)
    return hub.pull_is(runs=tuple(every)).set(required=required)


@cases(
    {
        "passed": (lambda h: h, "green"),
        "failed": (lambda h: runs(h, "test failed 1h"), "failing"),
        "running": (lambda h: runs(h, "test pending 1h"), "pending"),
        "an optional check failed": (lambda h: runs(h, "test passed 1h", "lint failed 1h"), "green"),
        "a required check has not reported": (lambda h: runs(h, "lint passed 1h"), "pending"),
        "cancelled, then passed": (lambda h: runs(h, "test passed 1h", "test failed 2h"), "green"),
        "passed, then cancelled": (lambda h: runs(h, "test failed 1h", "test passed 2h"), "failing"),
        "both in one second": (lambda h: runs(h, "test failed 1h", "test passed 1h"), "failing"),
        "passed, then queued again": (lambda h: runs(h, "test pending -", "test passed 1h"), "pending"),
        "one name in two workflows": (lambda h: runs(h, "test failed 2h a", "test passed 1h b"), "failing"),
        "none required, all pass": (lambda h: runs(h, "lint passed 1h", required=()), "green"),
        "none required, one fails": (lambda h: runs(h, "a passed 1h", "b failed 1h", required=()), "failing"),
        "no checks": (lambda h: runs(h, required=()), "none"),
        "required by its own flag": (
            lambda h: h.pull_is(runs=(*h.checks[107].runs, Check("scan", "failed", h.now, is_required=True))),
            "failing",
        ),
        "a workflow awaits approval": (lambda h: h.set(required=()).pull_is(awaits_approval=True), "pending"),
        "an optional workflow awaits approval": (lambda h: h.pull_is(awaits_approval=True), "green"),
        "passed on an older head": (lambda h: h.pull_is(head_sha="abc"), "pending"),
        "elsewhere, our requirements mean nothing": (lambda h: runs(h, "a passed 1h").pull_is(repo="x/y"), "green"),
        "unreadable checks": (lambda h: h.set(unreadable={Checks}), "unknown"),
        "unreadable requirements": (lambda h: h.set(unreadable={RequiredChecks}), "unknown"),
    }
)
def test_green(hub, build, expected):
    report = build(hub.green()).survey()
    assert item(report).pulls[0].ci == expected
    assert (report.next is not None and report.next.kind == "merge") == (expected == "green")


OBSTACLES = {
    "a draft": (lambda h: h.pull_is(is_draft=True), "draft"),
    "armed": (lambda h: h.pull_is(is_armed=True), "armed"),
    "linked by a keyword alone": (lambda h: h.set(keyword_only={107}).pull_is(head="other"), "only names it"),
    "mergeability unknown": (lambda h: h.pull_is(merge_state="unknown"), "not worked that out"),
    "changes requested where no review is required": (lambda h: h.pull_is(changes_requested_at=h.now), "changes"),
    "an old comment edited into a hold": (
        lambda h: h.comment("3h", order="hold", edited_at=h.at("1h")).comment("2h", order="go"),
        "HOLD:",
    ),
    "an old comment edited into a GO:": (
        lambda h: h.comment("3h", order="go", edited_at=h.at("1h")).comment("2h", order="hold"),
        "HOLD:",
    ),
    "conflicting": (lambda h: h.pull_is(is_conflicting=True), "conflicts"),
    "changes requested": (lambda h: h.pull_is(review="changes-requested"), "changes requested"),
    "being addressed": (lambda h: h.label("status:addressing"), "addressed"),
    "being addressed, by its own label": (lambda h: h.pull_is(labels=("status:addressing",)), "addressed"),
    "a side branch": (lambda h: h.pull_is(to_default_branch=False), "side branch"),
    "a stranger's fork": (lambda h: h.pull_is(is_fork=True, author="x", author_is_trusted=False), "stranger"),
    "a hold label on the issue": (lambda h: h.label("Do-Not-Merge"), "the label Do-Not-Merge"),
    "a hold label on the pull request": (lambda h: h.pull_is(labels=("hold",)), "the label hold"),
    "HOLD: on the issue": (lambda h: h.comment("1h", order="hold").comment("1m"), "comment on the issue"),
    "HOLD: on the pull request": (lambda h: h.comment("1h", 107, order="hold"), "comment on the pull request"),
    "HOLD: after GO:": (lambda h: h.comment("2h", order="go").comment("1h", order="hold"), "HOLD:"),
    "HOLD: in a review": (lambda h: h.comment("2h", 107, order="go").event("reviewed", "1h", order="hold"), "HOLD:"),
    "both in one second": (lambda h: h.comment("1h", order="hold").comment("1h", order="go"), "HOLD:"),
    "GO: in the other place": (lambda h: h.comment("2h", order="hold").comment("1h", 107, order="go"), "HOLD:"),
    "failing": (lambda h: runs(h, "test failed 1m"), "failing"),
    "pushed to between two reads": (lambda h: h.pull_is(head_sha="abc"), "just been pushed"),
    "In Progress": (lambda h: h.move(IN_PROGRESS), "the card to be In Review"),
    "exempt": (lambda h: h.label("epic"), "epic"),
    "no pull request": (lambda h: h.pull_is(is_open=False), "no open pull request"),
}


@cases(OBSTACLES)
def test_not_ready_to_merge(hub, build, expected):
    told = verdict(build(hub.green()), "merge")
    assert told.applies is False
    assert expected in told.because


@cases(
    {
        "plain": lambda h: h,
        "GO: after HOLD:": lambda h: h.comment("2h", order="hold").comment("1h", order="go"),
        "GO: after a review's HOLD:": lambda h: h.event("reviewed", "2h", order="hold").comment("1h", 107, order="go"),
        "by its branch, with no reference": lambda h: h.set(keyword_only={107}),
        "a member's fork": lambda h: h.pull_is(is_fork=True, author="member"),
        "the assignee's fork": lambda h: h.pull_is(is_fork=True, author_is_trusted=False),
        "an outsider's branch in this repository": lambda h: h.pull_is(author="robo", author_is_trusted=False),
        "behind a draft": lambda h: h.pull(number=90, is_draft=True),
        "In Progress with no In Review": lambda h: h.move(IN_PROGRESS).set(columns=set(Column) - {IN_REVIEW}),
    }
)
def test_ready_to_merge(hub, build):
    thing = build(hub.green()).sweep().next
    assert (thing.kind, thing.issue, thing.pull, hub.sent) == ("merge", 7, 107, [])
    assert (
        thing.command
        == f"gh pr merge 107 --auto --squash --delete-branch --match-head-commit {hub.pulls[107].head_sha}"
    )
    assert thing.summary == "Its pull request is green and nothing holds it."


def test_it_says_when_an_approval_is_missing(hub):
    assert "still needs an approval" in hub.green().pull_is(review="required").survey().next.summary


def test_the_command_names_another_repository(hub):
    assert hub.green().pull_is(repo="acme/lib").survey().next.command.endswith(" --repo acme/lib")


def authorised(hub, *issues):
    return hub.green().configure(merge_on_green={"issues": [7, *issues]})


def shared(hub, *issues):
    return authorised(hub, *issues).live(8, column=IN_REVIEW).pull_is(closes=(7, 8))


@cases(
    {
        "by number": (authorised, "merge"),
        "by label": (lambda h: h.green().label("Auto").configure(merge_on_green={"labels": ["auto"]}), "merge"),
        "by milestone": (lambda h: h.green(milestone="v1").configure(merge_on_green={"milestones": ["v1"]}), "merge"),
        "beside a stacked one": (lambda h: authorised(h).pull(number=90, to_default_branch=False), "merge"),
        "for two issues that both allow it": (lambda h: shared(h, 8), "merge"),
        "checks pending": (lambda h: authorised(h).pull("5m", ci="pending"), "arm"),
        "a merge queue": (lambda h: authorised(h).pull_is(has_merge_queue=True), "arm"),
    }
)
def test_merged_or_armed_on_the_head_that_was_seen(hub, build, expected):
    pull = build(hub).pulls[107]
    report = hub.sweep()
    assert (writes(report), hub.sent[-1].pull) == (["comment 7"] * (expected == "arm") + [f"{expected} 7"], pull)
    assert (report.writes[-1].pull, report.writes[-1].target_url) == (107, "https://github.test/acme/app/pull/107")
    assert report.next.kind != "merge"
    assert [each.kind for each in report.remaining] == [each.kind for each in hub.survey().findings]
    assert not {"merge", "arm"} & {write.kind for write in hub.sweep().writes}


@cases(
    {
        "behind": (lambda h: h.pull_is(merge_state="behind"), "gh pr update-branch 107"),
        "no approval": (lambda h: h.pull_is(merge_state="blocked", review="required"), "gh pr review 107 --approve"),
        "some other rule": (lambda h: h.pull_is(merge_state="blocked"), "gh pr view 107 --web"),
    }
)
def test_green_but_blocked_is_armed_and_still_the_owners(hub, build, expected):
    report = build(authorised(hub)).sweep()
    assert (writes(report), report.next.kind, report.next.command) == (["comment 7", "arm 7"], "merge", expected)
    assert writes(hub.sweep()) == []


def armed_by_a_sweep(hub):
    return shared(hub, 8).pull("5m", ci="pending", closes=(7, 8)).swept().wait("10m")


@cases(
    {name: build for name, (build, _) in OBSTACLES.items() if name not in (
        "armed", "mergeability unknown", "pushed to between two reads", "no pull request"
    )}
    | {
        "no longer authorised": lambda h: h.configure(merge_on_green={"issues": []}),
        "the issue is closed": lambda h: h.edit(7, is_open=False),
        "its card is in Backlog": lambda h: h.move(BACKLOG),
        "a question": lambda h: h.label("needs-decision"),
        "the other issue is held": lambda h: h.label("hold", n=8),
        "a second pull request": lambda h: h.pull("0s", number=90),
        "a hold, while the checks cannot be read": lambda h: h.label("hold").set(unreadable={Checks}),
    }
)  # fmt: skip
def test_an_arming_does_not_outlive_its_grounds(hub, build):
    assert writes(build(armed_by_a_sweep(hub)).sweep())[:2] == ["disarm 7", "edit-comment 7"]
    assert "disarm 7" not in writes(hub.wait("10m").sweep())


@cases(
    {
        "nothing has changed": lambda h: h,
        "mergeability is being computed": lambda h: h.pull_is(merge_state="unknown"),
        "the checks cannot be read": lambda h: h.set(unreadable={Checks}),
        "the list of cards has lost both": lambda h: h.set(listed={}),
    }
)
def test_an_arming_stands_while_its_grounds_do(hub, build):
    assert (build(armed_by_a_sweep(hub)).swept().sent, hub.activity[107].is_armed) == ([], True)


NEVER = {name: build for name, (build, _) in OBSTACLES.items()} | {
    "not authorised": lambda h: h.configure(merge_on_green={"issues": [8], "labels": ["x"], "milestones": ["v1"]}),
    "a member's fork": lambda h: h.pull_is(is_fork=True),
    "another repository": lambda h: h.pull_is(repo="acme/lib", runs=(Check("t", "passed", h.now, is_required=True),)),
    "no merge method": lambda h: h.pull_is(methods=()),
    "blocked, and auto-merge is not allowed": lambda h: h.pull_is(merge_state="blocked", allows_auto_merge=False),
    "no required check": lambda h: h.set(required=()),
    "two pull requests": lambda h: h.pull("5m", number=90, ci="passed"),
    "waiting on the owner": lambda h: h.label("needs-decision"),
    "clean while a check is pending": lambda h: runs(h, "test pending 1m"),
    "green, in a state that GitHub has not named": lambda h: h.pull_is(merge_state="other"),
    "also for an issue that is not authorised": shared,
    "also for an issue in Backlog": lambda h: shared(h, 8).move(BACKLOG, n=8),
    "also for an issue off the board": lambda h: h.pull_is(closes=(7, 8)),
    "also for a held issue": lambda h: shared(h, 8).comment("1m", on=8, order="hold"),
    "on the branch of another issue": lambda h: h.pull_is(head="issue-8-x"),
    "unreadable checks": lambda h: h.set(unreadable={Checks}),
    "unreadable requirements": lambda h: h.set(unreadable={RequiredChecks}),
    "unreadable comments": lambda h: h.set(unreadable={Comments}),
    "unreadable activity": lambda h: h.set(unreadable={Activity}),
}


@cases(NEVER)
def test_never_merged(hub, build):
    assert build(authorised(hub)).swept().sent == []


@cases(
    {
        "a hold": lambda h: h.comment("0s", 107, order="hold"),
        "a hold on its issue": lambda h: h.label("hold"),
        "its card is moved": lambda h: h.move(IN_PROGRESS),
        "a hold on the other issue": lambda h: h.label("hold", n=8),
        "the other issue is moved": lambda h: h.move(IN_PROGRESS, n=8),
        "a new green head": lambda h: h.pull("0s", ci="passed", closes=(7, 8)),
        "a failed rerun": lambda h: runs(h, "test failed 0s"),
    }
)
def test_a_second_look_stops_the_merge(hub, build):
    assert writes(shared(hub, 8).set(meanwhile=build).sweep()) == ["merge 7 skipped"]


def test_a_merge_that_failed_is_left_to_the_owner(hub):
    report = authorised(hub).set(refused={"merge"}).sweep()
    assert (writes(report), report.next.kind) == (["merge 7 failed", "comment 7"], "unblock")
    assert report.next.command.startswith("gh pr merge 107 ")


def test_a_merged_slice_is_reported_as_one(hub):
    report = authorised(hub).pull_is(closes=()).sweep()
    assert [each.kind for each in report.remaining] == ["merged-still-open"]


def test_a_refusal_is_over_once_a_later_try_arms_it(hub):
    authorised(hub).pull("5m", ci="pending").set(refused={"arm"}).swept()
    assert hub.wait("10m").survey().next.kind == "unblock"
    assert writes(hub.set(refused=set()).sweep()) == ["edit-comment 7", "arm 7"]
    assert hub.survey().items[0].turn == "github"


def test_deleting_the_comment_starts_the_count_afresh(hub):
    authorised(hub).set(refused={"merge"}).swept().swept().swept().set(refused=set())
    assert (writes(hub.sweep()), "refused this head 3 times" in verdict(hub, "merge-on-green").because) == ([], True)
    hub.comments[107].clear()
    assert writes(hub.sweep())[0] == "merge 7"

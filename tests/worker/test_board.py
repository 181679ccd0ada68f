"""`work` with a project and a token."""

import pytest

from tests.worker.fleet import assignees, records
from tests.worker.test_claims import PUSH, REF

TELL = ["--", "sh", "-c", "echo $FLOW_BOARD_ISSUE $FLOW_BOARD_BRANCH $FLOW_BOARD_BRANCH_EXISTS"]


@pytest.mark.parametrize("api", ["GraphQL", "REST"])
def test_the_card_is_moved_and_assigned_before_the_command_starts(github, fleet, box, api):
    github.issue(7, status="Ready")
    if api == "REST":
        github.exhaust(github.project_token)
    agent = fleet.agent()

    run = box.start("work", 7, *agent.command)

    assert agent.given == ["7", "issue-7", "false"]
    assert (github.status(7), assignees(github, 7)) == ("In Progress", ["owner"])
    agent.end()
    assert run.wait().code == 0


def test_only_an_open_issue_in_ready_is_claimed(github, box):
    github.issue(1, status="Backlog", labels=["status:ready"])
    github.issue(2, status="In Progress")
    github.issue(3, status="Ready", closed=True)
    github.issue(4, status="Ready", labels=["epic"])
    github.issue(5)
    github.issue(6, status="Ready")
    github.pull(20, links=[6])

    for issue in range(1, 7):
        refused = box("work", issue, *TELL)
        assert (refused.code, refused.stdout, github.writes) == (2, "", []), refused.stderr
        assert refused.stderr.startswith(f"CLAIM: LOST issue={issue} reason=not-ready (")


def test_the_card_overrules_a_list_that_lags(github, box):
    github.issue(1, status="Ready", priority="P0")
    github.issue(2, status="Ready")
    github.lag()
    github.move(1, "Backlog")

    assert box("work", "--next", *TELL).stdout == "2 issue-2 false\n"
    assert list(github.refs("refs/claims/")) == ["refs/claims/issue-2"]


def test_a_card_withdrawn_during_the_push_has_its_claim_given_back(github, box):
    github.issue(7, status="Ready")
    github.after(PUSH, lambda: github.move(7, "Backlog"))

    refused = box("work", 7, *TELL)

    assert (refused.code, refused.stdout, github.refs("refs/claims/"), github.status(7)) == (2, "", {}, "Backlog")


def test_a_run_that_loses_its_claim_as_it_assigns_leaves_a_record_of_that(github, box):
    github.issue(7, status="Ready")
    github.before("/assignees", lambda: github.claim(7, "box-2"))

    refused = box("work", 7, *TELL)

    assert (refused.code, refused.stdout, "machine=box-2" in github.message(REF)) == (2, "", True)
    assert [(run.login, run.end.stopped_by) for run in records(github)] == [("owner", "claim-lost")]


def test_a_card_that_cannot_be_moved_leaves_an_adoptable_issue_as_it_was(github, box, flow_board):
    old = github.dead_claim(7)
    flow_board("reconcile")

    failed = box("work", "--next", *TELL, env={"FLOW_BOARD_PROJECT_TOKEN": github.token("read-only")})

    assert (failed.code, failed.stdout, github.refs()[REF], github.status(7)) == (1, "", old, "Ready")
    assert "CLAIM: ERROR reason=auth " in failed.stderr
    assert "WARNING" not in failed.stderr
    assert box("work", "--next", *TELL).stdout == "7 issue-7 false\n"


def test_a_command_that_cannot_start_leaves_the_board_as_it_was(github, box):
    github.issue(7, status="Ready")
    (script := box.folder / "agent").write_text("#!/no/such/interpreter\n")
    script.chmod(0o755)

    assert box("work", 7, "--", script).code == 126
    assert (github.status(7), assignees(github, 7), github.refs("refs/claims/")) == ("Ready", [], {})


def test_a_failed_assignment_only_warns(github, box):
    github.issue(7, status="Ready")

    github.fail("/assignees", 403, times=None)

    done = box("work", 7, *TELL)

    assert (done.code, github.status(7), assignees(github, 7)) == (0, "In Progress", [])
    assert "CLAIM: WARNING issue=7 was not assigned " in done.stderr


def test_an_adopted_endgame_resumes_its_pull_requests_branch_and_stays_in_review(github, box):
    old = github.dead_claim(7, status="In Review")
    github.pull(20, head="codex/tidy-parser", links=[7])
    box("adopt", 7, "--expect", old)

    assert box("work", 7, *TELL).stdout == "7 codex/tidy-parser true\n"
    assert github.status(7) == "In Review"


def test_next_goes_in_the_pages_order_and_then_stops(github, box, flow_board):
    github.issue(1, status="Ready")
    github.issue(2, status="Ready", priority="P0")
    github.issue(3, status="Ready", priority="P0", blocked_by=[1])
    github.issue(4, status="Backlog", priority="P0")
    github.dead_claim(5, age="2d")
    github.dead_claim(6, priority="P1")
    github.branch("issue-6-$(touch${IFS}x)", age="9h")
    flow_board("reconcile")

    # On one machine, three runs that do nothing would pause it.
    runs = [box("work", "--next", *TELL, env={"CLAIM_MACHINE": f"m{n}"}) for n in range(5)]

    told = ["6 issue-6-$(touch${IFS}x) true\n", "5 issue-5 false\n", "2 issue-2 false\n", "1 issue-1 false\n", ""]
    assert [run.stdout for run in runs] == told
    assert (runs[-1].code, runs[-1].stderr[:35]) == (2, "CLAIM: NONE reason=nothing-to-take ")


def test_next_moves_on_when_it_loses_a_race(github, box):
    github.issue(1, status="Ready", priority="P0")
    github.issue(2, status="Ready")
    github.before(PUSH, lambda: github.claim(1, "box-2"))

    assert box("work", "--next", *TELL).stdout == "2 issue-2 false\n"
    assert (github.status(1), assignees(github, 1)) == ("Ready", [])


@pytest.mark.parametrize("which", [7, "--next"])
@pytest.mark.parametrize("trouble", ["no access", "unreadable pull requests"])
def test_what_cannot_be_read_dispatches_nothing(github, box, which, trouble):
    github.issue(7, status="Ready", labels=["status:ready"])
    env = {"FLOW_BOARD_PROJECT_TOKEN": None} if trouble == "no access" else {}
    if not env:
        github.break_field("Repository.pullRequests")

    failed = box("work", which, *TELL, env=env)

    assert (failed.code, failed.stdout, github.writes) == (1, "", [])
    assert ("reason=auth (board unreachable: " if env else "pull requests could not be read") in failed.stderr
    assert github.workflow_token not in failed.stderr


def test_with_no_token_a_project_in_the_settings_warns_and_one_asked_for_stops(github, box):
    github.issue(7, status="Ready")
    no_token = {"GITHUB_TOKEN": None, "FLOW_BOARD_PROJECT_TOKEN": None}

    assert box("work", 7, "--project", "acme/1", *TELL, env=no_token).code == 64
    done = box("work", 7, *TELL, env=no_token)

    assert (done.code, github.api_requests) == (0, [])
    assert done.stderr.startswith("CLAIM: WARNING there is no token")


def test_claims_are_not_pushed_to_a_fork_of_the_boards_repository(github, fleet):
    github.issue(7, status="Ready")
    box = fleet.machine("box-1", url="forge:someone/app.git")
    box.git("config", f"url.{github.git_path}.insteadOf", "forge:someone/app.git")

    assert (box("work", 7, *TELL).code, github.refs("refs/claims/")) == (64, {})

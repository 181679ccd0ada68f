"""A GitHub App's id and key as a worker's credentials, and what its agent is handed."""

import shutil
import subprocess
import time
from pathlib import Path

import pytest

from reconciler.config.environment import Host, Options, without_secrets
from reconciler.errors import Denied, Fault
from reconciler.session import app_token as app_tokens
from reconciler.session.connection import Connection
from reconciler.session.target import Target
from reconciler.worker import credentials
from reconciler.worker.context import Worker
from reconciler.worker.run.worktrees import Worktrees
from tests.fake.apps import private_key
from tests.worker.fleet import Fleet, eventually, records

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:github.Auth")

ADDRESSES = ("FLOW_BOARD_NTFY_URL", "FLOW_BOARD_NOTIFY_URL", "CQLITE_NOTIFY_WEBHOOK", "CODEX_NOTIFY_WEBHOOK")


@pytest.fixture
def app(github):
    return github.install_app()


@pytest.fixture
def box(github, flow_board, app, aimed, monkeypatch):
    """This process as a worker with the App, in a checkout whose own credentials are no good."""
    fleet = Fleet(github, flow_board)
    box = fleet.machine("box-1", token="ghp_revoked")
    aimed(**app.env())
    monkeypatch.chdir(box.folder)
    monkeypatch.setattr(credentials, "_SECONDS_BETWEEN_LOOKS", 0.01)
    yield box
    fleet.stop()


@pytest.fixture
def later(github, monkeypatch):
    """Moves the fake's clock and the tokens' together."""
    start = github.now
    clock = type("Clock", (), {"time": lambda: time.time() + (github.now - start).total_seconds()})
    monkeypatch.setattr(app_tokens, "time", clock)
    return github.advance


def shell(line, environment):
    return subprocess.run(["sh", "-ec", line], env=environment, capture_output=True, text=True)


def test_the_commands_need_nothing_but_the_app(github, box, app):
    github.issue(7, status="Ready")

    results = [box(*command, env=app.env()) for command in (["claim", 7], ["beat", 7], ["next"], ["release", 7])]

    assert [each.code for each in results] == [0] * 4, results
    assert {request.token for request in github.sent(lambda each: each.kind != "rest")} <= set(app.issued)


def test_the_api_git_and_worktrees_outlive_many_tokens(github, box, app, later):
    worker = Worker.here()
    with Connection(Target.of(Options())) as connection, worker.remote.scratch() as scratch:
        for hour in range(4):
            assert connection.repository.overview(("a", "b")).settings == {}
            assert scratch.is_let_in_to_push()
            assert Worktrees(worker.checkout, "origin").prepare(hour + 1, f"issue-{hour + 1}").path.is_dir()
            later("61m")

    assert (len(app.issued), github.sent(lambda request: request.status == 401)) == (4, [])


def test_a_token_is_renewed_early_and_kept_while_that_fails(github, box, app, later):
    token = app_tokens.app_token(Host.from_environment(), "acme/app")
    first = token.value
    later("29m")
    assert token.value == first
    later("2m")
    github.fail("/installation", 503, times=None)
    github.requests.clear()

    assert ([token.value for _ in range(5)], len(github.requests)) == ([first] * 5, 1)

    github.heal()
    later("1m")
    assert token.value == app.issued[1]


def test_after_a_failed_beat_the_key_s_file_is_read_again(github, box, app, aimed, tmp_path):
    (file := tmp_path / "app.pem").write_text(app.key)
    aimed(**app.env() | {"FLOW_BOARD_APP_KEY": file})
    worker = Worker.here()
    worker.read()
    app.key = private_key("next")
    file.write_text(app.key)
    del github.tokens[app.issued[0]]
    with pytest.raises(Denied):
        worker.read()

    worker.reconnect()

    assert worker.read().claims == ()


@pytest.mark.parametrize(
    "typed",
    [
        lambda key: key.replace("\n", "\\n"),
        lambda key: key.replace("\n", " "),
        lambda key: key.replace("\n", ""),
        lambda key: '"{}"'.format(key.replace("\n", "\r\n")),
    ],
)
def test_a_key_works_as_people_paste_it_and_is_masked(box, app, aimed, typed):
    aimed(**app.env() | {"FLOW_BOARD_APP_KEY": typed(app.key)})

    assert Worker.here().read().claims == ()
    assert [line for line in app.key.splitlines()[1:-2] if line in without_secrets(repr(app.key))] == []


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        (lambda app: {"FLOW_BOARD_APP_ID": None}, 64, "Only one of"),
        (lambda app: {"FLOW_BOARD_APP_ID": app.key}, 64, "not an App's id"),
        (lambda app: {"FLOW_BOARD_APP_KEY": app.key[:900]}, 64, "neither a whole private key"),
        (lambda app: {"FLOW_BOARD_APP_KEY": app.key[:300] + app.key[430:]}, 1, "is damaged"),
        (lambda app: {"FLOW_BOARD_APP_KEY": private_key("next")}, 1, "this machine's clock"),
        (lambda app: setattr(app, "repos", ["acme/other"]) or {}, 1, "not installed on acme/app"),
    ],
)
def test_wrong_credentials_are_named_and_never_shown(github, box, app, change, code, words):
    env = app.env() | change(app)

    for command in (["claim", 7], ["next"]):
        result = box(*command, env=env)
        printed = " ".join((result.stdout + result.stderr).split())
        assert (result.code, words in printed, "Traceback" in printed) == (code, True, False), printed
        assert [line for line in env["FLOW_BOARD_APP_KEY"].splitlines()[1:-2] if line in printed] == []


def test_an_agent_gets_no_key_and_no_address_and_keeps_a_plain_token(github, box, app, aimed):
    for login, kept in ((app.env(), False), ({}, True)):
        aimed(**dict.fromkeys(ADDRESSES, "https://pager.invalid/topic") | login, GH_TOKEN=github.project_token)

        with credentials.agent_environment(Worker.here().checkout, "origin") as environment:
            handed = " ".join(environment.values())

        assert ("pager.invalid" in handed, "PRIVATE KEY" in handed) == (False, False)
        assert (github.project_token in handed) == kept


@pytest.mark.parametrize("address", [None, "git@alias.invalid:acme/app.git", "ssh://git@alias.invalid:2/acme/app"])
def test_an_agent_pushes_and_reads_all_through_a_run_of_four_hours(github, box, app, later, address):
    box.git("remote", "set-url", "origin", address or github.git_url)
    box.git("config", "protocol.ssh.allow", "never")
    box.git("config", "credential.helper", "!echo password=stale; :")
    box.git("commit", "--allow-empty", "-m", "Work")
    assert Worker.here().read().claims == ()

    with credentials.agent_environment(Worker.here().checkout, "origin") as environment:
        file = Path(environment["FLOW_BOARD_TOKEN_FILE"])
        for hour in range(4):
            later("61m")
            eventually(lambda: github.tokens.get(file.read_text()))
            pushed = shell(f"git push origin HEAD:refs/heads/issue-{hour}", environment)
            assert pushed.returncode == 0, pushed.stderr
        assert [each.stat().st_mode & 0o077 for each in (file.parent, *file.parent.iterdir())] == [0] * 4

    assert not file.parent.exists()


def test_the_agent_s_token_reaches_one_repository_and_no_board(github, box, app):
    github.issue(7, status="Ready")

    with credentials.agent_environment(Worker.here().checkout, "origin") as environment:
        token = github.tokens[Path(environment["FLOW_BOARD_TOKEN_FILE"]).read_text()]
        inside = shell("flow-board claim 7; flow-board release 7", environment)

    assert inside.returncode == 0, inside.stdout + inside.stderr
    assert (token.sees(github.repository("acme/other")), token.sees_board(github.board)) == (False, False)


@pytest.mark.skipif(not shutil.which("gh"), reason="needs gh")
def test_gh_follows_the_renewed_token(github, box, app, later):
    with credentials.agent_environment(Worker.here().checkout, "origin") as environment:
        for _ in range(2):
            later("61m")
            eventually(lambda: github.tokens.get(Path(environment["FLOW_BOARD_TOKEN_FILE"]).read_text()))
            told = shell("GH_NO_UPDATE_NOTIFIER=1 gh auth token --hostname $GH_HOST", environment)
            assert told.stdout.strip() == app.issued[-1], told.stderr


def test_no_run_starts_without_a_token(github, box, app):
    app.repos = ["acme/other"]

    with pytest.raises(Fault, match="not installed"), credentials.agent_environment(Worker.here().checkout, "origin"):
        pass


def test_a_token_that_an_agent_puts_in_its_note_or_question_is_not_published(github, box, app):
    github.issue(7, status="Ready")
    says = 'flow-board report --note "Used $(cat $FLOW_BOARD_TOKEN_FILE)" --ask "Is $(cat $FLOW_BOARD_TOKEN_FILE) ok?"'

    result = box("work", 7, "--", "sh", "-c", says, env=app.env())

    [run] = records(github)
    assert (result.code, run.end.note, "Is *** ok?" in github.comments(7)[0]) == (0, "Used ***", True)

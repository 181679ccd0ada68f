"""No secret reaches a log, a page, a snapshot or a process list."""

import shutil
from base64 import b64encode
from pathlib import Path

import pytest

from tests.fake import Reply
from tests.safety import small_world

NTFY_TOKEN = "tk_fakentfysecret0000000000"


@pytest.fixture
def secrets(github, sweep):
    small_world.busy(github.subscribe())
    github.ntfy.token = NTFY_TOKEN
    sweep.env |= {"FLOW_BOARD_NTFY_TOKEN": NTFY_TOKEN, "GITHUB_ACTIONS": "true"}
    for_git = b64encode(f"x-access-token:{github.workflow_token}".encode()).decode()
    return [github.workflow_token, github.project_token, for_git, NTFY_TOKEN, github.ntfy_url]


def leaked(secrets, result, *more):
    report = Path(result.outputs["report"]).read_text()
    shown = "\n".join([result.stdout, result.stderr, result.summary, report, *more])
    # Markdown escapes the underscore in a token.
    return [secret for secret in [*secrets, "fleet-pages"] if secret in shown.replace("\\", "")]


def install(sweep, name, script):
    """Puts a program first on the command's path."""
    program = sweep.command.home / name
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    sweep.env["PATH"] = f"{program.parent}:{sweep.command.environment()['PATH']}"


def test_secrets_pasted_into_issues_are_masked_everywhere(github, sweep, secrets, tmp_path):
    for number, secret in enumerate(secrets, 20):
        github.issue(number, f"Rotate {secret}", status="Ready", body=secret)
    result = sweep("--save-snapshot", tmp_path / "snapshot.json")
    assert (result.code, len(github.pages)) == (0, 2)
    assert leaked(secrets, result, (tmp_path / "snapshot.json").read_text(), str(github.state()["pulls"])) == []


def test_no_secret_is_among_gits_arguments_or_left_on_disk(github, sweep, secrets, tmp_path):
    install(sweep, "git", f'echo "$@" >> {tmp_path}/arguments; exec {shutil.which("git")} "$@"')
    # The trace adds the arguments of the programs that git starts.
    result = sweep(GIT_TRACE=tmp_path / "arguments")
    arguments = (tmp_path / "arguments").read_text()
    assert all(word in arguments for word in ("fetch", "push", "remote-http"))
    files = [file.read_text() for file in (sweep.command.root / "tmp").rglob("*") if file.is_file()]
    assert leaked(secrets, result, arguments, *files) == []


def test_each_secret_goes_only_where_it_belongs(github, sweep, secrets):
    (sweep.command.home / ".netrc").write_text("machine 127.0.0.1 login someone password else\n")
    assert sweep().code == 0
    assert {(request.kind, request.token) for request in github.requests} == {
        *((kind, github.workflow_token) for kind in ("graphql", "rest", "git")),
        ("graphql", github.project_token),
        ("ntfy", NTFY_TOKEN),
    }


@pytest.mark.parametrize("when", ["graphql", "issueOrPullRequest", "write", "ntfy", "git"])
def test_a_server_that_repeats_a_request_in_its_error_leaks_nothing(github, sweep, secrets, when, tmp_path):
    def repeat(request, _proceed):
        said = f"Bad request: {request.headers['authorization']} {request.token}"
        is_git = request.kind == "git"
        return Reply(400, said.encode(), {"Content-Type": "text/plain"}) if is_git else Reply.message(400, said)

    fault = github.inject(when, repeat, times=None)
    (snapshot := tmp_path / "snapshot.json").touch()
    result = sweep("--save-snapshot", snapshot)
    assert fault.fired
    assert leaked(secrets, result, snapshot.read_text()) == []


@pytest.mark.parametrize("ending", ["", "/not a topic", "?auth=x#y"])
def test_a_page_that_cannot_be_sent_does_not_show_its_address(github, sweep, secrets, ending):
    github.drop("ntfy", times=None)
    result = sweep(FLOW_BOARD_NTFY_URL=github.ntfy_url + ending)
    assert (result.code, github.pages, leaked(secrets, result)) == (0, [], [])
    assert "ntfy" in result.summary


@pytest.mark.parametrize(
    ("module", "names"),
    [("sweep.run", ["assess"]), ("session.dispatch", ["Dispatcher.send", "Dispatcher.send_together"])],
)
def test_a_crash_leaves_a_page_with_no_secret_even_one_from_gh(github, sweep, secrets, module, names):
    install(sweep, "gh", f"echo {github.workflow_token}")
    for name in names:
        sweep.patch(module, name, f"lambda *_: {{}}[{' '.join(secrets)!r}]")
    result = sweep(GITHUB_TOKEN=None)
    assert (result.code, github.writes, leaked(secrets, result)) == (1, [], [])
    assert "KeyError" in result.summary and "Traceback" not in result.stderr

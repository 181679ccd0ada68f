"""Messages on the wire: channels that fail, sweeps that race, a board that cannot be reached, and addresses."""

import pytest

from reconciler.config.environment import channels
from reconciler.errors import BadUsage
from reconciler.model.ref_format import TOLD
from reconciler.text.escape import inert
from tests.fake import Reply
from tests.fake.command import Command
from tests.safety.harness import FULL, fresh_world, told, writes
from tests.safety.small_world import green_pull, orphan

EXPIRED = "ghp_expired00000000000000000"
HOSTILE = "@everyone <!channel> <@1> <b>b</b> [a](https://evil.test) *c* _d_ `e` ~f~ ||g|| \\ &lt; snake_case"


def echo(request, _proceed):
    return Reply(400, f"No such address: {request.target} {request.body}".encode(), {"Content-Type": "text/plain"})


FAILURES = {
    "repeats the request in its error": lambda github, kind: github.inject(kind, echo, times=None),
    "502": lambda github, kind: github.fail(kind, 502, times=None),
    "429": lambda github, kind: github.fail(kind, 429, times=None),
    "401": lambda github, kind: github.fail(kind, 401, times=None),
    "drops": lambda github, kind: github.drop(kind, times=None),
    "hangs": lambda github, kind: github.hang(kind, times=None),
    "trickles": lambda github, kind: github.trickle(kind, times=None),
}


def everything_due(github):
    """An outage, an orphan from before it whose message never went, and a merge."""
    pull, claim = orphan(github, 3, 13), github.refs()["refs/claims/issue-3"]
    marker = f"<!-- flow-board v=1 rule=orphaned issue=3 claim={claim} head={pull.head_ref_oid} told=ref -->"
    github.comment(13, marker, author="github-actions[bot]", age="1h")
    github.dead_claim(1)
    github.dead_claim(2)
    green_pull(github.subscribe(hook=True), 30, 40)


def titles(messages):
    return [message["title"] for message in messages]


def shown(github, result, *files):
    refs = (github.message(ref) or "" for ref in github.refs("refs/flow-board/"))
    everything = [result.stdout, result.stderr, result.summary, str(github.state()), *refs]
    return "\n".join([*everything, *(file.read_text() for file in files)]).replace("\\", "")


def leaks(text):
    return [part for part in ("fleet-pages", "hook-secret", "/ntfy", "/hook") if part in text]


@pytest.mark.parametrize("kind", ["ntfy", "hook"])
@pytest.mark.parametrize("failure", FAILURES if FULL else list(FAILURES)[:1])
def test_a_channel_that_fails_gets_it_all_later_and_the_other_is_not_told_twice(github, sweep, kind, failure, tmp_path):
    everything_due(github)
    github.find(30).title = f"Rotate {github.ntfy_url} and {github.hook_url}"
    sweep.patch("limits", "MESSAGE_SECONDS", 2 if failure in ("hangs", "trickles") else 10)
    FAILURES[failure](github, kind)
    first = sweep("--save-snapshot", tmp_path / "snapshot.json")
    assert (first.code, [each for each, _ in writes(first, "failed")]) == (0, ["page"] * 3)
    broken, sound = (github.pages, github.hooked)[:: 1 if kind == "ntfy" else -1]
    # A reply that trickles follows a message that did arrive.
    broken.clear()
    github.heal()
    second = sweep()
    assert titles(broken) == titles(sound) == ["fleet outage", "orphaned endgame #3", "your turn on #30"]
    assert [page["priority"] for page in github.pages] == [3, 5, 3]
    assert [each["type"] for each in github.hooked] == ["info", "failure", "info"]
    github.find(30).title = "Rotated"
    assert (
        leaks(
            shown(github, first, tmp_path / "snapshot.json")
            + shown(github, second)
            + str([each["message"] for each in broken + sound])
        )
        == []
    )
    for _ in range(48 if FULL and failure == "502" else 1):
        github.advance("30m")
        assert (sweep().code, github.writes) == (0, [])


def test_apprise_is_given_up_at_the_deadline_and_does_not_keep_the_process(github, sweep):
    green_pull(github.subscribe(hook=True), 30, 40)
    sweep.patch("limits", "MESSAGE_SECONDS", 1)
    github.trickle("hook")
    assert "The channel json did not answer in 1 seconds" in sweep().summary


def test_a_title_stays_text_in_each_channel(github, sweep):
    green_pull(github.subscribe(), 30, 40)
    github.find(30).title = HOSTILE
    chat = github.hook_url.replace("json", "mmost")
    result = sweep(FLOW_BOARD_NOTIFY_URL=f"{github.hook_url}, {github.hook_url}?format=markdown\n{chat}")
    assert (writes(result), {each["channel"] for each in told(github)}) == (
        [("page", 30)] * 4,
        {"ntfy", "json", "json-2", "mmost"},
    )
    assert HOSTILE in github.pages[0]["message"] and not github.pages[0].get("markdown")
    assert inert(HOSTILE) in github.hooked[0]["message"]
    for posted in github.hooked:
        text = (posted.get("message") or posted["text"]).replace("\\", "")
        assert github.address(github.find(40)) in text and "snake_case" in text
        assert [each for each in (*"@<>[]*`~|", "_d_", "://evil", "&lt;") if each in text] == []


def test_a_question_is_quoted(github, sweep):
    github.subscribe().issue(1, status="Ready")
    github.comment(1, "Round up,\nor down?", age="1m")
    github.label(1, "needs-decision", age="1m")
    assert (sweep().code, "\u201cRound up, or down?\u201d" in github.pages[0]["message"]) == (0, True)


def test_a_bad_address_is_named_by_its_place_and_stops_nothing(github, sweep):
    github.dead_claim(1)
    green_pull(github, 30, 40)
    addresses = f"hunter2-of-no-scheme\n{github.hook_url} nosuch://hunter2\njson://:hunter2@/"
    result = sweep(FLOW_BOARD_NOTIFY_URL=addresses)
    notes = [write["note"][:34] for write in result.json["writes"] if write["outcome"] == "failed"]
    assert notes == [f"Address {place} in FLOW_BOARD_NOTIFY_URL" for place in (1, 3, 4)]
    assert (result.json["reaped"], len(github.hooked), "hunter2" in shown(github, result)) == ([1], 1, False)


@pytest.mark.parametrize(
    "typed",
    [
        "aa://x/1,2 bb://y",
        "aa://x/1,2,bb://y",
        "aa://x/1,2 ; bb://y;",
        "  aa://x/1,2\r\n\r\n\tbb://y\r\n",
        "\"aa://x/1,2\", 'bb://y'",
        "\ufeff\u201caa://x/1,2\u201d\nbb://y\naa://x/1,2",
    ],
)
def test_addresses_as_people_type_them(monkeypatch, typed):
    monkeypatch.delenv("FLOW_BOARD_NTFY_URL", raising=False)
    monkeypatch.setenv("FLOW_BOARD_NOTIFY_URL", typed)
    assert channels() == {"aa": "aa://x/1,2", "bb": "bb://y"}


def test_too_many_addresses_are_refused(monkeypatch):
    monkeypatch.setenv("FLOW_BOARD_NOTIFY_URL", " ".join(f"aa://{number}" for number in range(11)))
    with pytest.raises(BadUsage, match="has 11 addresses"):
        channels()


def test_the_record_is_the_same_whatever_the_address(tmp_path_factory):
    records = set()
    for topic in ("a", "b"):
        with fresh_world(tmp_path_factory, lambda fake: fake.issue(1, status="Ready", labels=["needs-decision"])) as w:
            github, sweep = w
            sweep(FLOW_BOARD_NTFY_URL=github.ntfy_url + topic)
            records.add(github.message(TOLD).strip())
    entry = '{"kind":"question","subject":"1","channel":"ntfy","at":"2026-03-10T12:00:00Z"}'
    assert records == {f'{{"v":1,"told":[{entry}]}}'}


def test_two_sweeps_that_record_at_once_lose_nothing(github, sweep, tmp_path):
    green_pull(github.subscribe(), 30, 40)
    other = {"FLOW_BOARD_NTFY_URL": None, "FLOW_BOARD_NOTIFY_URL": github.hook_url}
    github.before("service=git-receive-pack", lambda: Command(github, tmp_path)("reconcile", env=other))
    assert (sweep().code, [each["channel"] for each in told(github)]) == (0, ["json", "ntfy"])


def test_a_token_that_may_not_push_is_told_that_messages_will_repeat(github, sweep):
    green_pull(github.subscribe(), 30, 40)
    result = sweep(GITHUB_TOKEN=github.token("workflow", contents="read"))
    assert (result.code, len(github.pages), "may repeat these messages" in result.summary) == (1, 1, True)


def new_runner(sweep, tmp_path_factory, *arguments, **env):
    """Nothing on its disk is left from an earlier sweep."""
    return sweep(*arguments, GITHUB_ACTIONS="true", HOME=tmp_path_factory.mktemp("home"), **env)


@pytest.mark.parametrize("expired", ["FLOW_BOARD_PROJECT_TOKEN", "GITHUB_TOKEN"])
def test_an_expired_token_is_told_once_and_again_the_next_time(github, sweep, tmp_path_factory, expired):
    github.subscribe().issue(1, status="Ready")
    env = {expired: EXPIRED, "FLOW_BOARD_WORKFLOW_TOKEN": github.workflow_token, "GITHUB_RUN_ID": 5}
    assert writes(new_runner(sweep, tmp_path_factory, "--dry-run", **env), "planned") == [("page", None)]
    assert github.writes == []
    github.fail("ntfy")
    results = [new_runner(sweep, tmp_path_factory, **env) for _ in range(3)]
    assert [(each.code, writes(each)) for each in results] == [(1, []), (1, [("page", None)]), (1, [])]
    (page,) = github.pages
    assert (page["title"], page["click"]) == ("board unreachable", f"{github.url}/acme/app/actions/runs/5")
    assert expired in page["message"] and EXPIRED not in page["message"]
    assert (new_runner(sweep, tmp_path_factory).code, told(github)) == (0, [])
    assert writes(new_runner(sweep, tmp_path_factory, **env)) == [("page", None)]


def test_with_no_token_left_a_workstation_remembers_it_on_disk(github, sweep):
    github.subscribe().issue(1, status="Ready")
    counts = [len(writes(sweep(GITHUB_TOKEN=token))) for token in (EXPIRED, EXPIRED, github.workflow_token, EXPIRED)]
    assert (counts, len(github.pages)) == ([1, 0, 0, 1], 2)


def test_a_runner_with_nowhere_to_remember_it_says_so(github, sweep, tmp_path_factory):
    result = new_runner(sweep, tmp_path_factory, GITHUB_TOKEN=EXPIRED, FLOW_BOARD_NTFY_URL=github.ntfy_url)
    assert (len(github.pages), "may repeat these messages" in result.summary) == (1, True)


def test_only_a_sweep_that_is_asked_to_tells_of_an_unreachable_board(github, sweep):
    github.subscribe()
    assert (sweep.run("board", FLOW_BOARD_PROJECT_TOKEN=EXPIRED).code, github.pages) == (1, [])
    sweep.settings("notify: merge")
    assert (sweep(FLOW_BOARD_PROJECT_TOKEN=EXPIRED).code, github.pages) == (1, [])


def test_doctor_sends_a_test_message_only_if_asked_and_names_the_channel_that_fails(github, sweep):
    def states(*flags, **env):
        result = sweep.run("doctor", "--format", "json", *flags, **env)
        assert leaks(shown(github, result)) == []
        return {each["name"]: each["state"] for each in result.json["checks"] if each["name"] in ("ntfy", "json")}

    assert states("--notify") == {"ntfy": "failure"}
    github.subscribe(hook=True).issue(1, status="Ready", labels=["needs-decision"])
    assert (states(), github.writes) == ({"ntfy": "ok", "json": "ok"}, [])
    github.fail(lambda request: request.kind == "ntfy" and request.is_write, 403)
    assert states("--notify") == {"ntfy": "failure", "json": "ok"}
    assert (titles(github.hooked), TOLD in github.refs()) == (["test message"], False)

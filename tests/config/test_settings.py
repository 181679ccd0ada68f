"""The settings file, as people type it."""

import re

import jsonschema
import pytest
import yaml

from reconciler.config.settings import Labels, MergeOnGreen, Settings, Statuses
from reconciler.config.settings_file import parse_settings, settings_text
from reconciler.errors import BadUsage
from tests import schemas

CLEAN = "project: acme/1\nthreshold: 2h\nstatuses:\n  ready: [🔖 Do next]\nmirror-labels: true\n"
EXPECTED = Settings(project="acme/1", threshold="2h", statuses=Statuses(ready=("🔖 Do next",)), mirror_labels=True)


def parse(text):
    return parse_settings(text if isinstance(text, bytes) else text.encode(), "flow-board.yml")


@pytest.mark.parametrize(
    "typed",
    [
        pytest.param(CLEAN, id="clean"),
        pytest.param(CLEAN.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(CLEAN.encode("utf-8-sig"), id="byte order mark"),
        pytest.param(CLEAN.encode("utf-16"), id="UTF-16"),
        pytest.param(f"---\n# ours\n\n{CLEAN.replace('2h', '2h  # short')}\n\n", id="comments"),
        pytest.param(CLEAN.replace("[🔖 Do next]", "🔖 Do next"), id="one name for a list"),
        pytest.param(CLEAN.replace("Do next", "Do\xa0next"), id="no-break space"),
        pytest.param(CLEAN.replace("true", "yes"), id="yes"),
        pytest.param(CLEAN + "labels:\nmax-reaps:\n", id="keys with no value"),
    ],
)
def test_a_file_as_people_type_it_gives_the_clean_result(typed):
    assert parse(typed) == EXPECTED
    jsonschema.validate(yaml.safe_load(typed), schemas.published("settings"))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("treshold: 2h", "did you mean 'threshold'"),
        ("max_reaps: 2", "did you mean 'max-reaps'"),
        ("labels: {holds: [wait]}", "'labels.holds'; did you mean 'hold'"),
        ("threshold: 4", "such as 4h"),
        ("threshold: 0h", "more than zero"),
        ("max-reaps: -1", "max-reaps"),
        ("mirror-labels: ture", "mirror-labels"),
        ("threshold: 2h\nthreshold: 3h", "line 2"),
        ("threshold:2h", "space after the colon"),
        ("labels: {hold: 'a, b'}", "one name or several"),
        ("branches: [fix-*]", "{number}"),
        ("branches: []", "branches is empty"),
        ("adopt-command: take {issue}", "{sha}"),
        ("project: 1", "OWNER/NUMBER"),
        ("project: acme/1\ndashboard-issue: #99", "on line 2, # starts a comment, so #99 sets nothing; write 99"),
        ("merge-on-green:\n  issues:\n    - #7", "write 7"),
        ("labels: {hold: [“a, b”]}", "curly quote"),
        ("labels:\n  hold: a; b", "write [a, b]"),
        ("labels:\n  hold:\n    -a\n    -b", "looks like a list"),
        ("labels:\n  hold:\n    • a", "looks like a list"),
        ("branches: ['issue-{number}-.*']", "would miss its branches"),
        ("branches: ['issue-${number}']", "would miss its branches"),
        ("branches: ['issue-{number}$']", "would miss its branches"),
        ("mirror-labels: !!bool maybe", "'maybe' is neither true nor false"),
        ("labels: !!map hold", "expected a mapping"),
        ("max-reaps: !!int [1]", "expected a scalar"),
        ("a: [" * 5_000, "flow-board.yml"),
        ("#" * 70_000, "64 KiB"),
        ("ready: é".encode("latin-1"), "UTF-8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_file_names_its_fault(typed, words):
    with pytest.raises(BadUsage, match=re.escape(words)):
        parse(typed)


@pytest.mark.parametrize("typed", ["treshold: 2h", "max-reaps: -1", "labels: {hold: {a: b}}"])
def test_the_schema_refuses_what_an_editor_can_see(typed):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(typed), schemas.published("settings"))


@pytest.mark.parametrize(
    "typed", ["[“wait”]", "“wait”", "[\u2018wait\u2019]", "[„wait“]", "[« wait »]", "[' wait ']", "[wa\u200bit]"]
)
def test_a_label_as_an_editor_spells_it_is_the_plain_label(typed):
    assert parse(f"labels:\n  hold: {typed}").labels.hold == ("wait",)


def test_quotes_and_comments_that_are_meant_are_kept():
    typed = "labels: {hold: [won\u2019t do, '“soon”']}\ndashboard-issue:  # 99 next year\nmax-reaps: 2 #3"
    assert parse(typed) == Settings(labels=Labels(hold=("won\u2019t do", "“soon”")), max_reaps=2)


@pytest.mark.parametrize("prefix", ["refs/heads/", "heads/", "origin/", "refs/remotes/origin/"])
def test_a_pattern_may_be_spelled_as_git_prints_a_branch(prefix):
    patterns = parse(f"branches: ['{prefix}issue-{{number}}-*']").branch_patterns
    assert (patterns.match("issue-7-fix"), patterns.prefixes) == ((7, "fix"), ("issue-",))


def test_names_that_look_like_numbers_stay_as_typed():
    typed = "merge-on-green: {issues: 7, milestones: [1.10, 2027-01-01]}"
    assert parse(typed).merge_on_green == MergeOnGreen(issues=(7,), milestones=("1.10", "2027-01-01"))


def test_what_init_writes_reads_back():
    settings = Settings(project="acme/1", labels=Labels(hold=("no", "1.10", "a: b", "#1", "a, b")))
    assert parse(settings_text(settings)) == settings


def test_the_manual_s_example_is_the_defaults():
    example = re.search(r"```yaml\n(.*?)```", (schemas.DOCS / "settings.md").read_text(), re.DOTALL)[1]
    assert parse(example) == Settings()
    assert yaml.safe_load(example).keys() == schemas.published("settings")["$defs"]["Settings"]["properties"].keys()
    jsonschema.validate(yaml.safe_load(example), schemas.published("settings"))

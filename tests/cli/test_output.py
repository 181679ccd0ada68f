"""What reaches stdout, stderr and a workflow run's files."""

import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from reconciler.cli import output
from reconciler.model.report import Report
from reconciler.model.results import Explanation
from reconciler.render import streams
from reconciler.render.summary import page
from tests.render import reports as r
from tests.render.awkward import commands

FORMATS = pytest.mark.parametrize("format", ["text", "markdown", "json"])
ANSI = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]|\x1b\]8;[^\x1b]*\x1b\\")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def workstation(monkeypatch):
    for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "GITHUB_OUTPUT", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def run_files(monkeypatch, tmp_path):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))
    monkeypatch.setenv("GITHUB_OUTPUT", str(tmp_path / "outputs"))
    monkeypatch.setenv("RUNNER_TEMP", str(tmp_path))
    return tmp_path


def step_outputs(folder):
    return dict(line.split("=", 1) for line in (folder / "outputs").read_text().splitlines())


def in_a_process(script, **options):
    imports = "import sys; from reconciler.cli.output import show; from tests.render import reports as r; "
    command = [sys.executable, "-c", imports + script]
    return subprocess.run(command, cwd=Path(__file__).parents[2], stderr=subprocess.PIPE, timeout=60, **options)


def test_json_is_one_document_that_decodes_to_the_report(capsys):
    report = r.saying("###[error] 漢 \x1b\n::error::", r.troubled())
    output.show(report, "json")
    assert msgspec.json.decode(capsys.readouterr().out, type=Report) == report


@FORMATS
def test_nobodys_text_fires_a_workflow_command(format, capsys):
    words = "::error::x\n ::error::x\r::error::x ##[error]x"
    output.show(r.saying(words, r.troubled()), format)
    output.show(r.saying(words, Report(mode="sweep", stop=r.STOP)), format)
    output.show_explanation(r.saying(words, r.explanation()), format)
    output.log(words)
    assert commands("\n".join(capsys.readouterr())) == []


@FORMATS
def test_a_collision_is_logged_once_and_is_on_the_page(format, capsys, run_files, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    output.show(r.busy(), format)
    out, err = capsys.readouterr()
    line = r.collision(16).line
    log = err if format == "json" else out + err
    assert [each for each in log.splitlines() if "COLLISION-WINDOW:" in each] == [line]
    assert (line in err) == (format == "json")
    assert line in (run_files / "summary").read_text(encoding="utf-8").splitlines()


@FORMATS
def test_a_stop_opens_the_log(format, capsys):
    output.show(Report(mode="sweep", stop=r.STOP), format)
    out, err = capsys.readouterr()
    log = err if format == "json" else out
    assert log.splitlines()[0].endswith("board unreachable")
    assert all(part in log for part in (r.STOP.login, r.STOP.cause, r.STOP.fix))


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_only_next_keeps_the_warnings_and_drops_the_rest(format, capsys):
    output.show(r.busy(unknown=(r.UNKNOWN,)), format, only_next=True)
    out = capsys.readouterr().out
    assert out.index("Could not read") < out.index("gh pr merge 40")
    assert not re.search("Also waiting|Needs a look|The board|COLLISION", out)


@FORMATS
def test_the_runs_files_are_appended_to_whatever_the_format(format, run_files):
    (run_files / "summary").write_text("earlier\n")
    output.show(r.busy(), format, only_next=True)
    assert (run_files / "summary").read_text(encoding="utf-8") == "earlier\n" + page(r.busy())
    saved = Path(step_outputs(run_files)["report"])
    assert saved.parent == run_files
    assert json.loads(saved.read_text())["next"]["pull"] == 40


def test_a_file_that_cannot_be_written_is_logged_and_the_others_still_are(run_files, monkeypatch, capsys):
    (run_files / "summary").mkdir()
    monkeypatch.setenv("RUNNER_TEMP", str(run_files / "missing"))
    output.show(r.busy(), "text")
    assert capsys.readouterr().err.count("could not write") == 2
    assert (step_outputs(run_files)["next-kind"], step_outputs(run_files)["report"]) == ("merge", "")


def test_annotations_go_to_stderr_and_only_in_a_workflow(monkeypatch, capsys):
    output.show(r.busy(), "json")
    assert commands(capsys.readouterr().err) == []
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    output.show(r.busy(), "json")
    assert commands(capsys.readouterr().err)[0].startswith("::warning title=Merge the pull request::#12 Task 12")


def test_an_explanation_leads_with_the_rules_that_apply(capsys):
    output.show_explanation(r.explanation(), "text")
    out = capsys.readouterr().out
    marks = ["Could not read", "Nobody is assigned.", "cannot be decided", "box-2 beat", "do not apply", "in 30m"]
    assert sorted(marks, key=out.index) == marks
    output.show_explanation(r.explanation(), "json")
    assert msgspec.json.decode(capsys.readouterr().out, type=Explanation) == r.explanation()


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_80_columns_whole_commands_and_colour_unless_it_declines(no_color, monkeypatch):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setattr(sys, "stdout", Terminal())
    report = r.troubled()
    output.show(replace(report, items=tuple(replace(item, title="long " * 40) for item in report.items)), "text")
    screen = sys.stdout.getvalue()
    lines = ANSI.sub("", screen).splitlines()
    assert ("\x1b" in screen) != bool(no_color)
    assert [line for line in lines if len(line) > 80] == [r.collision(16).line]
    assert f"    {r.ADOPT}" in lines


@pytest.mark.parametrize(("stream", "lines", "times"), [(Terminal, 24, 2), (Terminal, 999, 1), (io.StringIO, 24, 1)])
def test_the_next_thing_is_repeated_where_it_has_scrolled_off(stream, lines, times, monkeypatch):
    monkeypatch.setenv("LINES", str(lines))
    monkeypatch.setattr(sys, "stdout", stream())
    output.show(r.busy(), "text")
    assert sys.stdout.getvalue().count("Needs you") == times


@pytest.mark.parametrize(("stream", "spins"), [(Terminal, True), (io.StringIO, False)])
def test_the_spinner_needs_a_terminal(stream, spins, monkeypatch):
    monkeypatch.setattr(sys, "stderr", stream())
    with streams.spinner():
        pass
    assert bool(sys.stderr.getvalue()) == spins


@FORMATS
def test_a_stdout_that_is_not_utf8_is_no_failure(format, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    output.show(r.saying("漢\ud800 tail", r.busy()), format)
    assert b" tail" in sys.stdout.buffer.getvalue()


def test_a_closed_pipe_is_no_failure_and_the_summary_is_still_written(run_files):
    reader, writer = os.pipe()
    os.close(reader)
    done = in_a_process("show(r.busy(), 'text')", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (run_files / "summary").read_text(encoding="utf-8") == page(r.busy())


def test_a_pipe_does_not_pay_for_rich():
    done = in_a_process("show(r.busy(), 'text'); sys.exit('rich' in sys.modules)", stdout=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")

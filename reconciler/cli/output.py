"""Where a report goes: stdout, the log, and the files that a workflow run provides."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from reconciler.config.environment import on_a_runner
from reconciler.errors import BadUsage
from reconciler.model.report import Report
from reconciler.model.results import Checkup, Explanation, Scan
from reconciler.model.runs import Run
from reconciler.render import actions, compose, markdown, plain, summary
from reconciler.render.blocks import Block
from reconciler.render.sections.findings import collision_lines
from reconciler.render.streams import is_colourful, is_terminal, log, write
from reconciler.render.summary import as_json
from reconciler.text import escape


def show(report: Report, format: str, *, only_next: bool = False) -> None:
    """Print the report, and hand it to the workflow run if there is one."""
    if format == "json":
        printed = as_json(report)
        if warnings := list(compose.warnings(report)):
            write(sys.stderr, plain.document(warnings))
    else:
        printed = _drawn(compose.only_next(report) if only_next else compose.page(report), format)
    if format == "text" and not only_next and _scrolls_off(printed):
        # A terminal cannot fold, and is read from the bottom.
        printed += "\n" + _drawn(compose.only_next(report), format)
    is_error = report.stop is not None and report.stop.title == BadUsage.title and format == "text"
    write(sys.stderr if is_error else sys.stdout, printed)
    if not only_next or format == "json":
        _log_collisions(report, printed)
    _write_run_files(report)
    if on_a_runner():
        write(sys.stderr, "".join(f"{command}\n" for command in actions.annotations(report)))


def show_night(runs: Sequence[Run], morning: Report, format: str) -> None:
    from reconciler.render.night import night

    write(sys.stdout, _drawn(night(runs, morning), format))


def show_explanation(explanation: Explanation, format: str) -> None:
    write(sys.stdout, as_json(explanation) if format == "json" else _drawn(compose.explanation(explanation), format))


def show_checkup(checkup: Checkup, format: str) -> None:
    write(sys.stdout, as_json(checkup) if format == "json" else _drawn(compose.checkup(checkup), format))


def show_scan(scan: Scan, format: str) -> None:
    for unknown in scan.unknown:
        log(f"Could not read {unknown.what}: {unknown.why}")
    rows = "".join(f"{escape.log_line(row)}\n" for row in scan.lines())
    write(sys.stdout, as_json(scan) if format == "json" else rows)


def _drawn(blocks: Iterable[Block], format: str) -> str:
    if format == "markdown":
        # Code blocks hold text verbatim, which is safe on a page but not in a runner's log.
        page = markdown.document(blocks, summary.PAGE_BYTES)
        return "\n".join(map(escape.log_line, page.split("\n")))
    width = shutil.get_terminal_size().columns
    if is_colourful(sys.stdout):
        from reconciler.render import terminal

        return terminal.document(blocks, width)
    return plain.document(blocks, width if is_terminal(sys.stdout) else None)


def _scrolls_off(printed: str) -> bool:
    return is_terminal(sys.stdout) and printed.count("\n") > shutil.get_terminal_size().lines


def _log_collisions(report: Report, printed: str) -> None:
    for line in collision_lines(report):
        if f"\n{escape.log_line(line)}\n" not in printed:
            log(line)


def _write_run_files(report: Report) -> None:
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with _logging_failure("the run's summary"):
            _append(path, summary.page(report))
    if path := os.environ.get("GITHUB_OUTPUT"):
        outputs = actions.outputs(report, _saved(report))
        with _logging_failure("the step's outputs"):
            _append(path, "".join(f"{name}={value}\n" for name, value in outputs.items()))


def _saved(report: Report) -> str:
    folder = os.environ.get("RUNNER_TEMP") or None
    with (
        _logging_failure("the JSON report"),
        tempfile.NamedTemporaryFile("w", prefix="flow-board-", suffix=".json", dir=folder, delete=False) as file,
    ):
        file.write(as_json(report))
        return file.name
    return ""


def _append(path: str, text: str) -> None:
    with Path(path).open("a", encoding="utf-8") as file:
        file.write(text)


@contextmanager
def _logging_failure(what: str) -> Iterator[None]:
    """The sweep's writes have landed by now, so one lost file must not take the others with it."""
    try:
        yield
    except OSError as error:
        log(f"could not write {what}: {error}")

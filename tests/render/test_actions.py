"""Step outputs and annotations."""

from urllib.parse import unquote

from reconciler.model.report import Report
from reconciler.render.actions import annotations, outputs
from tests.render import reports as r


def test_outputs_carry_the_next_thing_and_the_numbers():
    assert outputs(r.busy(), "report.json") == {
        "next-kind": "merge",
        "next-issue": "12",
        "picks": "[15, 14]",
        "queue": "[15, 14]",
        "reaped": "[8]",
        "orphaned": "[7]",
        "collisions": "[16]",
        "report": "report.json",
    }


def test_outputs_are_empty_without_a_sweep():
    values = outputs(Report(mode="sweep", stop=r.STOP), "")
    assert (values["next-kind"], values["next-issue"], values["picks"]) == ("", "", "[]")


def test_reaped_is_the_reports_own_value():
    assert outputs(Report(mode="sweep", reaped=(8, 9)), "")["reaped"] == "[8, 9]"


def test_a_quiet_board_has_no_annotation():
    assert annotations(r.quiet()) == []


def test_each_thing_is_annotated_once_at_its_level():
    found = (r.collision(16), r.finding("orphaned", 7, needs="turn"), r.finding("unassigned", 5))
    found += (r.finding("finished", 6, needs="nobody"),)
    report = r.busy(unknown=(r.UNKNOWN,), waiting=(r.thing("orphaned", 7, action="Adopt it."),), remaining=found)
    assert [line.split("::")[1] for line in annotations(report)] == [
        "error title=flow-board",
        "warning title=Merge the pull request",
        "warning title=Adopt it",
        "warning title=Branch with no claim",
        "notice title=Nobody assigned",
    ]


def test_annotations_stay_within_githubs_limits_and_count_the_rest():
    lines = annotations(r.quiet(remaining=tuple(r.finding("stalled", n, title="%" * 9000) for n in range(1, 31))))
    assert len(lines) == 10
    assert max(len(unquote(line.split("::", 2)[2])) for line in lines) == 4096
    assert lines[-1].endswith("::21 more are in the run's summary.")


def test_no_text_adds_a_property_or_a_command():
    [line] = annotations(r.quiet(next=r.thing("merge", 1, action="a,file=b::c", title="%0A\n##[error]x")))
    assert line.startswith("::warning title=a%2Cfile=b%3A%3Ac::#1 %250A ## [error]x")

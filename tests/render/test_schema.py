import json
from pathlib import Path

import jsonschema
import pytest

from reconciler.model.report import Report
from reconciler.render.schema import as_json, report_schema
from tests.render import reports as r

PUBLISHED = json.loads((Path(__file__).parents[2] / "docs" / "report.schema.json").read_text())


def test_the_published_schema_is_current():
    current = json.loads(json.dumps(report_schema()))
    assert current == PUBLISHED, "run: python -m reconciler.render.schema > docs/report.schema.json"


@pytest.mark.parametrize("report", [r.quiet(), r.troubled(), Report(mode="sweep", stop=r.STOP)])
def test_output_validates(report):
    jsonschema.validate(json.loads(as_json(report)), PUBLISHED)


def test_the_schema_refuses_an_unknown_kind():
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads(as_json(r.quiet(next=r.thing("nap")))), PUBLISHED)

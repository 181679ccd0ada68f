import json

import jsonschema
import pytest

from reconciler.model.report import Report
from reconciler.render.summary import as_json
from tests import schemas
from tests.render import reports as r


@pytest.mark.parametrize("name", ["report", "settings"])
def test_the_published_schema_is_current(name):
    assert json.loads(schemas.current()[name]) == schemas.published(name), "run: python -m tests.schemas"


@pytest.mark.parametrize("report", [r.quiet(), r.troubled(), Report(mode="sweep", stop=r.STOP)])
def test_output_validates(report):
    jsonschema.validate(json.loads(as_json(report)), schemas.published("report"))


def test_the_schema_refuses_an_unknown_kind():
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads(as_json(r.quiet(next=r.thing("nap")))), schemas.published("report"))

"""The recipe in docs/architecture.md, followed from its own text on a copy of the package."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]

TRIAL = """
import json
import reconciler
from reconciler.render.summary import page
from tests.checks import verdict, writes
from tests.fake.memory.hub import Hub

def parked():
    return Hub().ready().label("parked")

class Raced(Hub):
    def _sender(self):
        self.unlabel("parked")
        return super()._sender()

hub = parked()
seen = {"package": reconciler.__file__, "applies": verdict(hub, "parked").applies}
seen |= {"page": page(hub.dry_run()), "dry": writes(hub.dry_run()), "sent": len(hub.sent)}
seen |= {"sweep": writes(hub.sweep()), "status": hub.cards[7].status, "again": writes(hub.sweep())}
seen |= {"raced": writes(Raced().ready().label("parked").sweep())}
print(json.dumps(seen))
"""


def follow(recipe, copy):
    module, imported, line = (dedent(block) for block in re.findall(r"```python\n(.*?\n) *```", recipe, re.DOTALL))
    module_path, table_path = re.findall(r"`(reconciler/\S+\.py)`", recipe)
    (copy / module_path).write_text(module)
    table = (copy / table_path).read_text().replace("from reconciler.", f"{imported}from reconciler.", 1)
    (copy / table_path).write_text(re.sub(r"(?m)^RULES\b.*\{\n", lambda opening: opening[0] + line, table))
    python(copy, *re.search(r"Run `python (.+?)`", recipe)[1].split())


def python(folder, *arguments):
    result = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_one_module_and_one_line_make_a_rule_that_writes(tmp_path):
    for folder in ("reconciler", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("cassettes", "node_modules"))
    (tmp_path / "docs").mkdir()
    follow((ROOT / "docs/architecture.md").read_text().split("## Adding a rule")[1].split("\n## ")[0], tmp_path)

    seen = json.loads(python(tmp_path, "-c", TRIAL))
    assert Path(seen["package"]).resolve().is_relative_to(tmp_path.resolve())
    assert seen["applies"] is True
    assert (seen["dry"], seen["sent"]) == (["comment 7", "status 7"], 0)
    assert all(words in seen["page"] for words in ("Parked:", "yet still Ready", "Comment that it is parked"))
    assert (seen["sweep"], seen["status"], seen["again"]) == (["comment 7", "status 7"], "Backlog", [])
    assert seen["raced"] == ["comment 7 skipped", "status 7 skipped"]
    schema = json.loads((tmp_path / "docs/report.schema.json").read_text())
    assert "parked" in schema["$defs"]["Finding"]["properties"]["kind"]["enum"]

import json
import tempfile
from pathlib import Path

from reconciler.cli.offline import DEMO
from tests.demo.board import fill
from tests.fake import FakeGitHub
from tests.fake.command import Command

with tempfile.TemporaryDirectory() as folder, FakeGitHub(Path(folder, "github"), repo="acme/shop") as github:
    fill(github.subscribe())
    flow_board = Command(github, Path(folder, "run"))
    result = flow_board("reconcile", "--save-snapshot", "demo.json")
    assert result.code == 0, result.stdout + result.stderr
    saved = (flow_board.folder / "demo.json").read_text().replace(github.url, "https://github.example")
    DEMO.write_text(json.dumps(json.loads(saved), separators=(",", ":")) + "\n")

import json
import tempfile
from pathlib import Path

from reconciler.cli.offline import DEMO, DEMO_NIGHT
from tests.demo import board, night
from tests.fake import FakeGitHub
from tests.fake.command import Command


def record(file, fill):
    with tempfile.TemporaryDirectory() as folder, FakeGitHub(Path(folder, "github"), repo="acme/shop") as github:
        flow_board = Command(github, Path(folder, "run"))
        fill(github, flow_board)
        result = flow_board("reconcile", "--save-snapshot", "demo.json")
        assert result.code == 0, result.stdout + result.stderr
        saved = (flow_board.folder / "demo.json").read_text().replace(github.url, "https://github.example")
        file.write_text(json.dumps(json.loads(saved), separators=(",", ":")) + "\n")


# The night's workers are forked from a server, which imports this module again.
if __name__ == "__main__":
    record(DEMO, lambda github, _: board.fill(github.subscribe()))
    record(DEMO_NIGHT, night.spend)

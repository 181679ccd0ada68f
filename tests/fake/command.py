"""Run the installed `flow-board` against the fake, and against nothing else."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

EXECUTABLE = Path(sys.executable).with_name("flow-board")


@dataclass
class Result:
    code: int
    stdout: str
    stderr: str
    summary: str
    outputs: dict

    @property
    def json(self):
        return json.loads(self.stdout)


class Command:
    """`env` adds variables, and None removes one. `folder` is the empty folder that commands run in."""

    def __init__(self, github, root):
        self.github, self.root = github, root
        self.folder, self.home = root / "folder", root / "home"
        for folder in (self.folder, self.home, root / "tmp"):
            folder.mkdir(parents=True)
        self.summary_file, self.outputs_file = root / "summary.md", root / "outputs.txt"

    def __call__(self, *arguments, env=None, cwd=None, input="", timeout=90):
        self.empty_files()
        with self.start(*arguments, env=env, cwd=cwd, stdin=subprocess.PIPE) as process:
            try:
                stdout, stderr = process.communicate(input, timeout=timeout)
            finally:
                process.kill()
        return self.result(process.returncode, stdout, stderr)

    def empty_files(self):
        for file in (self.summary_file, self.outputs_file):
            file.write_text("")

    def result(self, code, stdout, stderr):
        summary, outputs = (file.read_text(encoding="utf-8") for file in (self.summary_file, self.outputs_file))
        return Result(code, stdout, stderr, summary, parse_outputs(outputs))

    def start(self, *arguments, env=None, cwd=None, **options):
        """Start without waiting, to race or kill it. The latest one is `process`, for hooks."""
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command, environment = [EXECUTABLE, *map(str, arguments)], self.environment(**(env or {}))
        self.process = subprocess.Popen(
            command, env=environment, cwd=cwd or self.folder, encoding="utf-8", **pipes | options
        )
        return self.process

    def environment(self, **changes):
        basics = {
            "PATH": f"{EXECUTABLE.parent}{os.pathsep}{os.environ['PATH']}",
            "HOME": self.home,
            "TMPDIR": self.root / "tmp",
            "LANG": "C.UTF-8",
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_CEILING_DIRECTORIES": self.root,
            "GITHUB_STEP_SUMMARY": self.summary_file,
            "GITHUB_OUTPUT": self.outputs_file,
        }
        return self.github.env(**basics | changes)


def parse_outputs(text):
    """Read GITHUB_OUTPUT as a runner does: `name=value`, or `name<<DELIMITER` up to that delimiter."""
    outputs, lines = {}, iter(text.split("\n"))
    for line in filter(None, lines):
        name, heredoc, delimiter = line.partition("<<")
        if heredoc and "=" not in name:
            outputs[name] = "\n".join(_until(lines, delimiter))
        else:
            name, value = line.split("=", 1)
            outputs[name] = value
    return outputs


def _until(lines, delimiter):
    for line in lines:
        if line == delimiter:
            return
        yield line
    raise ValueError(f"an output never reaches its delimiter {delimiter!r}")

"""Times `beat` and `verify` beside bare git, against a bare repository on disk: python -m tests.worker.timing [RUNS]

Needs hyperfine. With no network in the way, the difference is what flow-board adds.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.fake.gitstore import git_environment

# Each push must send a new record, as a beat does.
_NEW_RECORD = 'git update-ref refs/timed $(git commit-tree $(git mktree </dev/null) -m "heartbeat $$")'
_COMMANDS = (
    "git push --quiet origin +refs/timed:refs/heartbeats/bare",
    "git ls-remote origin refs/claims/issue-7",
    "python -c pass",
    "flow-board verify 7",
    "flow-board beat 7",
)


def main(runs="40"):
    with tempfile.TemporaryDirectory() as folder:
        person = {f"GIT_{role}_{part}": "worker" for role in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")}
        environment = git_environment(HOME=folder, CLAIM_MACHINE="box-1", **person)
        environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{environment['PATH']}"

        def run(*command, cwd=folder):
            subprocess.run(command, cwd=cwd, env=environment, check=True)

        run("git", "init", "--quiet", "--bare", "remote.git")
        run("git", "clone", "--quiet", "remote.git", "checkout")
        checkout = Path(folder, "checkout")
        run("flow-board", "claim", "7", cwd=checkout)
        options = ["--shell=none", "--warmup=3", f"--runs={runs}", f"--prepare=sh -c '{_NEW_RECORD}'"]
        run("hyperfine", *options, *_COMMANDS, cwd=checkout)


if __name__ == "__main__":
    main(*sys.argv[1:])

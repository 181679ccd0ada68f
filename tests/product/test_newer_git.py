"""From 2.46, `git init` runs the reference-transaction hook."""

import os
import shutil

LIKE_NEWER_GIT = """#!/bin/sh
hook="$({git} config core.hooksPath)/reference-transaction"
if [ "$1" = init ] && [ -x "$hook" ]; then "$hook" || exit; fi
exec {git} "$@"
"""


def test_a_global_hook_is_not_run_for_the_temporary_repository(github, flow_board, tmp_path):
    scripts = {"git": LIKE_NEWER_GIT.format(git=shutil.which("git")), "reference-transaction": "#!/bin/sh\nexit 1\n"}
    for name, text in scripts.items():
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    (flow_board.home / ".gitconfig").write_text(f"[core]\nhooksPath = {tmp_path}\n")
    github.dead_claim(7)

    run = flow_board("reconcile", env={"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"})

    assert (run.code, github.status(7)) == (0, "Ready")

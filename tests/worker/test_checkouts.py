"""The commands reach the remote as the checkout would, and leave the checkout as it was."""

import os

from tests.worker.test_claims import REF


def files_of(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_no_file_of_the_checkout_changes_and_no_hook_runs(github, box):
    box.git("pull", "--quiet", "origin", "main")
    (box.folder / "staged").write_text("work")
    box.git("add", "staged")
    hooks = box.folder / "hooks"
    hooks.mkdir()
    for name in ("pre-push", "reference-transaction"):
        (hooks / name).write_text(f"#!/bin/sh\ntouch {hooks}/ran\n")
        (hooks / name).chmod(0o755)
    box.git("config", "--global", "core.hooksPath", hooks)
    box.git("config", "--global", "push.gpgSign", "true")
    github.branch("issue-7", age="9h")
    old = github.dead_claim(7)
    before = files_of(box.folder)
    in_a_hook = {"GIT_DIR": box.folder / ".git", "GIT_INDEX_FILE": box.folder / ".git" / "index"}

    for command in (["claim", 8], ["adopt", 7, "--expect", old], ["beat", 7], ["release", 7, "--force"]):
        assert box(*command, env=in_a_hook, cwd=hooks).code == 0

    assert files_of(box.folder) == before


def test_a_relative_remote_by_another_name_from_a_linked_worktree(github, fleet):
    box = fleet.machine("box-1", url="./nowhere")
    box.git("remote", "add", "claims", os.path.relpath(github.git_path, box.folder))
    box.git("commit", "--allow-empty", "--message=Start")
    box.git("worktree", "add", linked := fleet.root / "linked")
    (linked / "deep").mkdir()

    assert box("claim", 7, cwd=linked / "deep", env={"CLAIM_REMOTE": "claims"}).code == 0
    assert box("verify", 7, env={"CLAIM_REMOTE": github.git_path}).code == 0
    assert box("verify", 7, env={"CLAIM_REMOTE": "misspelt"}).code == 64


def test_insteadof_and_a_credential_helper_from_a_conditional_include(github, fleet):
    box = fleet.machine("box-1", url="forge:acme/app.git")
    box.git("config", f"url.{github.url}/.insteadOf", "forge:")
    helper = f"!printf 'username=worker\\npassword={github.project_token}\\n' #"
    box.git("config", "--file", included := fleet.root / "included", "credential.helper", helper)
    box.git("config", "--global", f"includeIf.gitdir:{box.folder}/.path", included)

    assert box("claim", 7).code == 0


def test_the_checkouts_ssh_command_is_used(github, fleet):
    box = fleet.machine("box-1", url=f"forge.invalid:{github.git_path}")
    # Stands in for ssh: it drops the host and runs the command here.
    box.git("config", "core.sshCommand", "sh -c 'eval \"$2\"' -")
    box.git("config", "ssh.variant", "simple")

    assert (box("claim", 7).code, box("beat", 7).code) == (0, 0)


def test_a_header_in_the_users_own_configuration_is_not_passed_on_again(fleet, box, monkeypatch):
    from reconciler.refs.checkout import Checkout

    box.git("config", "--global", "http.extraheader", "X-Team: one")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(fleet.flow_board.home / ".gitconfig"))

    remote = Checkout(box.folder).remote("origin")

    assert [value for key, value in remote.config if key == "http.extraheader"] == [fleet.header()]


def test_outside_a_checkout_is_wrong_usage(fleet, box):
    assert box("status", cwd=fleet.flow_board.folder).code == 64


def test_plain_git_and_flow_board_read_each_others_claims(github, fleet):
    box = fleet.machine("box-1", url=github.git_path)
    empty_tree = box.git("mktree")
    message = "claim issue=7 machine=box-1 pid=1 actor=flow ts=2020-01-01T00:00:00Z nonce=1-2"
    by_hand = box.git("commit-tree", empty_tree, "-m", message)
    box.git("push", "origin", f"{by_hand}:{REF}")

    assert f"sha={by_hand} " in box("verify", 7).stdout
    assert fleet.machine("box-2", url=github.git_path)("adopt", 7, "--expect", by_hand).code == 0

    box.git("fetch", "origin", REF)
    assert box.git("log", "--format=%s", "FETCH_HEAD").startswith("claim issue=7 machine=box-2 pid=")
    box.git("push", f"--force-with-lease={REF}:{box.git('rev-parse', 'FETCH_HEAD')}", "origin", f":{REF}")
    assert box("verify", 7).stdout == "CLAIM: VERIFY-FAIL issue=7 reason=no-claim\n"

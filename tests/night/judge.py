"""Whether a night went as it must, by the night's own record, the remote and the machines' disks."""

import re
from collections import Counter

from tests.night.night import KILLED, SUSPENDED
from tests.night.owner import ANSWER

# The policy's longest: half a minute for a beat after a wake, and ten seconds from INT to KILL.
LONGEST_WAKING_SECONDS = 40


def faults_by_morning(night):
    yield from night.faults
    yield from night.github.violations
    yield from (f"the page asked for {surprise}" for surprise in night.owner.surprises)
    for check in (_finished, _capped, _one_agent, _mishaps, _briefed):
        yield from check(night)
    if (claims := list(night.github.refs("refs/claims/"))) != [f"refs/claims/issue-{night.hopeless}"]:
        yield f"the claims by morning are {claims}"


def faults_at_the_end(night):
    """Once the hopeless issue is closed and the loops have been stopped."""
    yield from (f"{ref} is left" for ref in _locks(night))
    yield from (f"a process is left: {process.cmdline()}" for process in night.processes())
    yield from (f"commit {sha} is lost" for sha, place in commits(night).items() if place == "lost")
    yield from (f"told {count} times: {thing}" for thing, count in _told_too_often(night))
    for box in night.boxes.values():
        for path in box.worktrees():
            is_dirty = box.checkout.git("-C", path, "status", "--porcelain")
            if not is_dirty or not any(f"folder={path} " in line for line in box.lines("KEPT")):
                yield f"{box.name} keeps the worktree {path.name}"
        named = {re.search(r"branch=(\S+)|$", line)[1] for line in box.lines("KEPT")}
        branches = set(box.checkout.git("branch", "--format=%(refname:short)").split()) - {"main", "master"}
        yield from (f"{box.name} keeps the branch {branch}, and never said so" for branch in branches - named)
        files = [*box.home.glob("runs/*/*"), *box.home.glob("claims/*"), *box.home.glob("worktrees/*/issue-*.*")]
        yield from (f"{box.name} keeps {path.relative_to(box.home)}" for path in files)
        if "Traceback" in box.log.read_text():
            yield f"{box.name} printed a traceback"


def remains(night):
    """In words, what is left on the remote and on the machines."""
    trees = [f"{box.name}:{path.name}" for box in night.boxes.values() for path in box.worktrees()]
    ended = [ref + " (ended)" * (" ended=" in night.github.message(ref)) for ref in _locks(night)]
    aside = sum(len(box.checkout.git("branch", "--list", "set-aside/*").splitlines()) for box in night.boxes.values())
    refs, folders = ", ".join(ended) or "none", ", ".join(trees) or "none"
    return f"claims and lanes: {refs}; worktrees: {folders}; set-aside branches: {aside}"


def commits(night):
    """Where each commit that an agent made now is."""
    pushed = _pushed(night)
    kept = {name: set(box.checkout.git("rev-list", "--all").split()) for name, box in night.boxes.items()}
    return {
        sha: "pushed" if sha in pushed else "kept on its machine" if sha in kept[run.machine] else "lost"
        for run in night.stage.runs
        for sha in run.commits
    }


def told(night):
    """How often each thing was in a message, as (action, issue or machine)."""
    texts = "\n".join(page["message"] for page in night.github.pages)
    orphans = [("Orphaned", issue) for issue in re.findall(r"^(#\d+): pull request", texts, re.MULTILINE)]
    return Counter(re.findall(r"^([A-Z][a-z ]+): (#\d+|box-\d)", texts, re.MULTILINE) + orphans)


def _told_too_often(night):
    if not told(night):
        yield "nothing that this judge can read", 0
    pages = Counter((page["title"], page["message"]) for page in night.github.pages)
    yield from ((page, count) for page, count in pages.items() if count > 1)
    for (action, subject), count in told(night).items():
        acts = night.owner.acts.get(int(subject[1:]), []) if subject.startswith("#") else []
        # A question is news again once the last one has been answered.
        if count > max(1, acts.count("answer") * (action == "Make a decision")):
            yield f"{action}: {subject}", count
    for issue in night.stage.kinds:
        said = Counter(body for body in night.github.comments(issue) if body != ANSWER)
        yield from ((f"on #{issue}, {body!r}", count) for body, count in said.items() if count > 1)


def _locks(night):
    return [*night.github.refs("refs/claims/"), *night.github.refs("refs/lane-claims/")]


def _pushed(night):
    heads = [*night.github.refs("refs/heads/").values(), *night.stage.pulls.merged_heads]
    return set().union(*map(night.github.repo.git.ancestors, heads))


def _finished(night):
    main = night.github.repo.git.ref("refs/heads/main")
    for issue in night.stage.kinds.keys() - {night.hopeless}:
        if night.github.status(issue) != "Done" or not night.stage.pulls.is_sound(issue, main):
            yield f"#{issue} is in {night.github.status(issue)}, or its work is not on main"


def _capped(night):
    runs, summary = night.stage.runs_of(night.hopeless), night.owner.failing.get(night.hopeless, "")
    # A run that a suspend cut short is no strike once its machine has said so.
    strikes = [run for run in runs if all(other is not run for each in runs for other, _ in each.beside)]
    if len(strikes) != 3 or "It has 3 strikes" not in summary:
        yield f"the hopeless issue had {len(strikes)} runs that count, and the page says {summary!r}"
    for issue in night.owner.failing.keys() - {night.hopeless}:
        if sum("open" not in run.taken for run in night.stage.runs_of(issue)) < 3:
            yield f"#{issue} was called failing: {night.owner.failing[issue]}"


def _one_agent(night):
    for run in night.stage.runs:
        for other, was_suspended in run.beside:
            if not was_suspended:
                yield f"#{run.issue} started on {run.machine} while its agent ran on {other.machine}"
    yield from (f"{each} ran too long" for each in night.wakings if each.seconds > LONGEST_WAKING_SECONDS)


def _mishaps(night):
    if night.mishaps.keys() != {KILLED, SUSPENDED} or not night.wakings:
        yield "the kill, the suspend or the wake never happened, so this night shows too little"
    if night.owner.machines != {KILLED, SUSPENDED}:
        yield f"the page named the machines {sorted(night.owner.machines)}"


def _briefed(night):
    for run in night.stage.runs:
        if run.task == "answer" and ANSWER not in run.brief:
            yield f"the brief of #{run.issue} lacks the owner's answer"

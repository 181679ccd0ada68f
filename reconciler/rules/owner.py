"""Work that waits for the owner's word: `spec`, `replies`, `question`."""

from urllib.parse import quote

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.pull import open_pull_evidence
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE
from reconciler.model.issues import ChangeFolders, FoldersAt, Spec
from reconciler.model.report import Proposal
from reconciler.model.snapshot import Need
from reconciler.rules.edited import edited
from reconciler.rules.failing import failing
from reconciler.text.words import counted

_CHANGES = "openspec/changes"
_MOST_FOLDERS = 10


def spec(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*ACTIVE):
        return no
    if not (label := issue.spec_review_label):
        return No("No spec of it awaits review.")
    if not (proposal := proposal_of(issue)):
        return No("No proposal is committed on its branch.")
    approval = next(iter(issue.settings.labels.approved), None)
    how = f"add the label {approval}" if approval else f"remove the label {label}"
    since = issue.label_changed_at((label,))
    asked = f"Its spec was put up for review {issue.clock.ago(since)}." if since else "Its spec is up for review."
    return Yes(asked, f"To approve it, {how}.", since=since, proposal=proposal)


def proposal_of(issue: IssueEvidence) -> Proposal | None:
    """In the folder that is named after its branch, else in any that one of its branches adds."""
    if named := _first_proposal(issue, [(branch.sha, branch.slug) for branch in issue.branches if branch.slug]):
        return named
    heads = [pull.head_sha for pull in issue.open_pulls if issue.board.has_branch_of(pull)]
    needs = {sha: Need(FoldersAt, argument=f"{sha}:{_CHANGES}") for sha in (*(b.sha for b in issue.branches), *heads)}
    issue.require(*needs.values())
    there = {"archive", *(issue.read(Need(ChangeFolders)).names or ())}
    added = [(sha, name) for sha, need in needs.items() for name in issue.read(need).names if name not in there]
    return _first_proposal(issue, added[:_MOST_FOLDERS])


def _first_proposal(issue: IssueEvidence, folders: list[tuple[str, str]]) -> Proposal | None:
    """`folders` are each a commit and a name."""
    paths = [(sha, f"{_CHANGES}/{name}/proposal.md") for sha, name in folders]
    needs = [Need(Spec, argument=f"{sha}:{path}") for sha, path in paths]
    issue.require(*needs)
    for (sha, path), need in zip(paths, needs, strict=True):
        if (found := issue.read(need)).text is not None:
            url = f"{issue.board.snapshot.server}/{issue.board.snapshot.repo}/blob/{sha}/{quote(path)}"
            return Proposal(path, url, found.text, found.is_cut)
    return None


def replies(issue: IssueEvidence) -> Verdict:
    if no := issue.out_of_scope(*ACTIVE):
        return no
    if not (label := issue.label(issue.settings.labels.addressing)):
        return No("It has no addressing label.")
    for each in open_pull_evidence(issue):
        if times := [reply.at for reply in each.threads.replies]:
            return Yes(
                f"Its review has {counted(len(times), 'reply', 'replies')}, the last {issue.clock.ago(max(times))}.",
                f"Read them, then remove the label {label} or answer.",
                pulls=(each.pull,),
                since=max(times),
            )
    return No("No review comment on its pull request has a reply.")


def question(issue: IssueEvidence) -> Verdict:
    """A spec review with no proposal to show counts too: its worker waits all the same."""
    if no := issue.out_of_scope(*ACTIVE):
        return no
    # These put the question label on an issue themselves, so they say best why it is there.
    known = (issue.board.attempt(rule, issue) if issue.waiting_on_owner else rule(issue) for rule in (failing, edited))
    if cause := next((verdict for verdict in known if isinstance(verdict, Yes)), None):
        return cause
    if label := issue.label(issue.settings.labels.question):
        summary, remedy = "It waits for your answer", "Answer on the issue, then remove the label."
    elif (label := issue.spec_review_label) and not proposal_of(issue):
        summary = "It waits for a spec review, but no proposal is committed on its branch"
        remedy = "Look for the spec on the issue, or have the proposal pushed."
    else:
        return No("It has no question label.")
    since = issue.label_changed_at((label,))
    labelled = f"the label {label} was added {issue.clock.ago(since)}" if since else f"it has the label {label}"
    return Yes(f"{summary}: {labelled}.", remedy, since=since)

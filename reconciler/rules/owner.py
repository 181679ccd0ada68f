"""Work that waits for the owner's word: `spec`, `replies`, `question`."""

from urllib.parse import quote

from reconciler.evidence.issue import IssueEvidence
from reconciler.evidence.pull import open_pull_evidence
from reconciler.evidence.verdict import No, Verdict, Yes
from reconciler.model.cards import ACTIVE
from reconciler.model.issues import Spec
from reconciler.model.report import Proposal
from reconciler.model.snapshot import Need
from reconciler.rules.ready import failing
from reconciler.text.words import counted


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
    paths = {branch: f"openspec/changes/{branch.slug}/proposal.md" for branch in issue.branches if branch.slug}
    needs = {branch: Need(Spec, argument=f"{branch.sha}:{path}") for branch, path in paths.items()}
    issue.require(*needs.values())
    for branch, need in needs.items():
        if (found := issue.read(need)).text is not None:
            url = f"{issue.board.snapshot.server}/{issue.board.snapshot.repo}/blob/{branch.sha}/{quote(paths[branch])}"
            return Proposal(paths[branch], url, found.text, found.is_cut)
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
    if label := issue.label(issue.settings.labels.question):
        summary, remedy = "It waits for your answer", "Answer on the issue, then remove the label."
    elif (label := issue.spec_review_label) and not proposal_of(issue):
        summary = "It waits for a spec review, but no proposal is committed on its branch"
        remedy = "Look for the spec on the issue, or have the proposal pushed."
    else:
        return verdict if isinstance(verdict := failing(issue), Yes) else No("It has no question label.")
    since = issue.label_changed_at((label,))
    labelled = f"the label {label} was added {issue.clock.ago(since)}" if since else f"it has the label {label}"
    return Yes(f"{summary}: {labelled}.", remedy, since=since)

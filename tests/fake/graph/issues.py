"""Issues and pull requests."""

from datetime import datetime
from operator import attrgetter

from tests.fake import merging
from tests.fake.graph.resolving import Refusal, resolves, snake_case

_AUTHORED = ("Issue", "PullRequest", "IssueComment", "PullRequestReview", "PullRequestReviewComment")


def _numbered(call, subject, number, description):
    if not subject:
        raise Refusal("NOT_FOUND", f"Could not resolve to {description} with the number of {number}.")
    call.need("read", "issues" if subject.typename == "Issue" else "pull_requests")
    return subject


@resolves("Repository.issue")
def issue(repository, call, number):
    return _numbered(call, repository.issues.get(number), number, "an Issue")


@resolves("Repository.pullRequest")
def pull(repository, call, number):
    return _numbered(call, repository.pulls.get(number), number, "a PullRequest")


@resolves("Repository.issueOrPullRequest")
def issue_or_pull(repository, call, number):
    return _numbered(call, repository.numbered(number), number, "an issue or pull request")


def _select(subjects, states=None, labels=None, order_by=None, **equal):
    wanted = {label.casefold() for label in labels or ()}
    chosen = [
        subject
        for subject in list(subjects.values())
        if (not states or subject.state in states)
        and (not wanted or wanted & {name.casefold() for name in subject.label_names})
        and all(value in (None, getattr(subject, name)) for name, value in equal.items())
    ]
    order = order_by or {"field": "CREATED_AT", "direction": "ASC"}
    return sorted(chosen, key=attrgetter(order["field"].lower(), "number"), reverse=order["direction"] == "DESC")


@resolves("Repository.issues")
def issues(repository, call, **filters):
    call.need("read", "issues")
    return _select(repository.issues, **filters)


@resolves("Repository.pullRequests")
def pulls(repository, call, **filters):
    call.need("read", "pull_requests")
    return _select(repository.pulls, **filters)


@resolves("Repository.labels")
def labels(repository, _call):
    return list(repository.labels.values())


@resolves("Repository.label")
def label(repository, _call, name):
    return repository.labels.get(name.casefold())


@resolves("Label.color")
def color(_label, _call):
    return "ededed"


@resolves("Issue.url", "PullRequest.url")
def url(subject, call):
    return call.world.address(subject)


@resolves("IssueComment.url")
def comment_url(comment, call):
    return f"{call.world.address(comment.subject)}#issuecomment-{comment.database_id}"


@resolves(*(f"{kind}.authorAssociation" for kind in _AUTHORED))
def association(entry, call):
    if entry.author is getattr(entry, "subject", entry).repository.owner:
        return "OWNER"
    if entry.author and entry.author.is_private_member and call.token.is_installation:
        return "CONTRIBUTOR"
    return entry.author.association if entry.author else "NONE"


@resolves(*(f"{kind}.viewerDidAuthor" for kind in _AUTHORED))
def viewer_did_author(entry, call):
    """Nobody has confirmed that this works for installations, so here it does not."""
    return entry.author is call.token.account and not call.token.is_installation


@resolves("Issue.assignees", "PullRequest.assignees")
def assignees(subject, _call):
    """Users only: an assigned bot shows in `assignedActors` alone."""
    return [account for account in subject.assignees if account.kind == "User"]


@resolves("Issue.assignedActors", "PullRequest.assignedActors")
def assigned_actors(subject, _call):
    return subject.assignees


@resolves("Issue.timelineItems", "PullRequest.timelineItems")
def timeline(subject, _call, item_types=None, since=None):
    entries = [
        entry
        for entry in (*subject.events, *subject.comments, *getattr(subject, "reviews", ()))
        if (not item_types or snake_case(entry.typename).upper() in item_types)
        and (not since or entry.created_at >= datetime.fromisoformat(since))
    ]
    return sorted(entries, key=attrgetter("created_at"))


@resolves("Issue.blockedBy")
def blocked_by(issue, call):
    return call.with_gaps(issue.blocked_by)


@resolves("Issue.issueDependenciesSummary")
def dependencies(issue, _call):
    return {"blocked_by": sum(not each.closed for each in issue.blocked_by), "total_blocked_by": len(issue.blocked_by)}


@resolves("Issue.subIssuesSummary")
def sub_issues(issue, _call):
    return {"total": len(issue.sub_issues), "completed": sum(each.closed for each in issue.sub_issues)}


@resolves("Issue.closedByPullRequestsReferences")
def closed_by(issue, call, include_closed_prs):
    call.need("read", "pull_requests")
    return [pull for pull in call.visible(call.closing_pulls[issue]) if include_closed_prs or not pull.closed]


@resolves("PullRequest.closingIssuesReferences")
def closing(pull, call):
    return call.with_gaps(merging.closing_issues(call.world, pull))


@resolves("PullRequest.headRepositoryOwner")
def head_owner(pull, _call):
    return pull.head_repository and pull.head_repository.owner


@resolves("PullRequest.mergeable")
def mergeable(pull, call):
    return pull.mergeable if merging.is_computed(pull, call) else "UNKNOWN"


@resolves("PullRequest.mergeStateStatus")
def merge_state(pull, call):
    return merging.merge_state(pull) if merging.is_computed(pull, call) else "UNKNOWN"


@resolves("PullRequest.isMergeQueueEnabled")
def has_queue(pull, _call):
    return merging.has_queue(pull)


@resolves("PullRequestReview.authorCanPushToRepository")
def author_can_push(review, _call):
    return bool(review.author) and review.author.association in ("OWNER", "MEMBER", "COLLABORATOR")


@resolves("PullRequestReviewComment.publishedAt")
def published_at(comment, _call):
    return None if comment.state == "PENDING" else comment.created_at


@resolves("PullRequest.reviewDecision")
def review_decision(pull, _call):
    return merging.review_decision(pull)


@resolves("PullRequest.latestOpinionatedReviews")
def opinionated_reviews(pull, _call):
    return merging.latest_reviews(pull, ("APPROVED", "CHANGES_REQUESTED"))

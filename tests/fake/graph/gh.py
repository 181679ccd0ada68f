"""The fields of gh.graphql. Nothing decides on them; they are here so that the real `gh` runs."""

from tests.fake.graph.resolving import resolves


@resolves("IssueComment.includesCreatedEdit")
def never(_comment, _call):
    return False


@resolves("IssueComment.minimizedReason", "PullRequestReview.commit")
def unknown(_parent, _call):
    return None


@resolves("IssueComment.reactionGroups", "PullRequestReview.reactionGroups")
def no_reactions(_parent, _call):
    return []


@resolves("Commit.authors")
def authors(_commit, _call):
    return [{"name": "worker", "email": "worker@example.invalid", "user": None}]


@resolves("Commit.authoredDate")
def authored_date(commit, _call):
    return commit["committed_date"]


@resolves("Commit.messageHeadline")
def headline(commit, _call):
    return commit["message"].partition("\n")[0]


@resolves("Commit.messageBody")
def body(commit, _call):
    return commit["message"].partition("\n")[2].strip()

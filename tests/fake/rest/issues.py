"""Comments, assignees and labels."""

from tests.fake.rest import shapes
from tests.fake.rest.routing import Refused, route
from tests.fake.wire import Reply

_ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}"
LONGEST_COMMENT = 65_536


def _writable(call, subject):
    if not subject:
        raise Refused(404, "Not Found")
    call.need("write", "issues" if subject.typename == "Issue" else "pull_requests")
    return subject


def _subject(call, owner, name, number):
    repository = call.repository(owner, name)
    if int(number) in repository.departed:
        raise _departure(call, repository.departed[int(number)])
    return _writable(call, repository.numbered(int(number)))


def _departure(call, issue):
    """Even a write gets 301, which a client that follows it repeats as a read."""
    if issue is None:
        return Refused(410, "This issue was deleted")
    below = call.request.path.partition("/issues/")[2].partition("/")[2]
    url = f"{call.api}/repos/{issue.repository.name_with_owner}/issues/{issue.number}/{below}"
    return Refused(301, "Moved Permanently", {"Location": url}, url=url)


def _comment_text(call):
    text = call.body("body", str)
    if text.strip() and len(text) <= LONGEST_COMMENT:
        return text
    problem = f"Body is too long (maximum is {LONGEST_COMMENT} characters)" if text.strip() else "Body cannot be blank"
    error = {"resource": "IssueComment", "code": "unprocessable", "field": "data", "message": problem}
    raise Refused(422, "Validation Failed", errors=[error])


@route("POST", f"{_ISSUE}/comments")
def create_comment(call, *address):
    subject = _subject(call, *address)
    if subject.locked:
        raise Refused(403, "Unable to create comment because issue is locked.")
    comment = call.world.add_comment(subject, call.token.account, _comment_text(call), call.world.now)
    return Reply.of(shapes.comment(call, comment), 201)


@route("PATCH", "/repos/{owner}/{repo}/issues/comments/{comment_id}")
def edit_comment(call, owner, name, comment_id):
    repository = call.repository(owner, name)
    subjects = [*repository.issues.values(), *repository.pulls.values()]
    comment = next(
        (each for subject in subjects for each in subject.comments if each.database_id == int(comment_id)), None
    )
    _writable(call, comment and comment.subject)
    if comment.author is not call.token.account and not call.token.push_access:
        raise Refused(403, "Must have admin rights to Repository.")
    comment.body, comment.last_edited_at = _comment_text(call), call.world.now
    return Reply.of(shapes.comment(call, comment))


@route("POST", f"{_ISSUE}/assignees")
@route("DELETE", f"{_ISSUE}/assignees")
def change_assignees(call, *address):
    """An unknown login, or a caller without push access, changes nothing and is no error."""
    subject, adding = _subject(call, *address), call.request.method == "POST"
    for login in call.body("assignees", list):
        if call.token.push_access and (account := call.world.accounts.get(login.casefold())):
            call.world.set_assigned(subject, account, adding, call.world.now)
    return Reply.of(shapes.issue(call, subject), 201 if adding else 200)


def _labellable(call, *address):
    subject = _subject(call, *address)
    if not call.token.push_access:
        raise Refused(403, "Must have admin rights to Repository.")
    return subject


def _labels(call, subject):
    return Reply.of([shapes.label(call, subject.repository, label) for label in subject.labels])


@route("POST", f"{_ISSUE}/labels")
def add_labels(call, *address):
    subject = _labellable(call, *address)
    for name in call.request.json if isinstance(call.request.json, list) else call.body("labels", list):
        call.world.set_labelled(subject, name, True, call.world.now)
    return _labels(call, subject)


@route("DELETE", _ISSUE + "/labels/{name}")
def remove_label(call, owner, name, number, label):
    subject = _labellable(call, owner, name, number)
    if label.casefold() not in map(str.casefold, subject.label_names):
        raise Refused(404, "Label does not exist")
    call.world.set_labelled(subject, label, False, call.world.now)
    return _labels(call, subject)

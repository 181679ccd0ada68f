"""Every REST call, through PyGithub. It is slow to load, so only `Api.rest` imports this."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from threading import Lock
from typing import Any

from github import Github
from github.Issue import Issue
from github.IssueComment import IssueComment
from github.Requester import HTTPRequestsConnectionClass, HTTPSRequestsConnectionClass, Requester
from github.Workflow import Workflow
from requests import Session
from requests.utils import parse_header_links

from reconciler.errors import Denied, NotFound, TransientError
from reconciler.github.api import Api, Json, RestReply
from reconciler.github.batch import expecting_shape
from reconciler.retry import LONGEST_TIMEOUT

_PAGE_SIZE, _PAGES_OF_WORKFLOWS = 100, 10
_NEEDS_WRITE_ACCESS = "the token needs write access to issues"
_injecting = Lock()


class Rest:
    """One token's REST calls. Safe ones are retried, and a write counts only if its reply shows the thing written."""

    def __init__(self, api: Api) -> None:
        self._api = api
        # PyGithub takes no session, but a client keeps the connection classes that are in force when it is made.
        with _injecting:
            classes = (HTTPRequestsConnectionClass, HTTPSRequestsConnectionClass)
            Requester.injectConnectionClasses(*(_using(api.session, each) for each in classes))
            self._github = Github(
                base_url=api.host.rest,
                timeout=int(LONGEST_TIMEOUT),
                user_agent="flow-board",
                per_page=_PAGE_SIZE,
                verify=api.session.verify or True,
                retry=None,
                seconds_between_requests=None,
                seconds_between_writes=None,
                lazy=True,
            )
            Requester.resetConnectionClasses()

    def __call__(self, method: str, path: str, body: Json = None, **query: str | int | None) -> RestReply:
        """For routes that PyGithub has no class for, or whose reply it drops."""
        given, send = {name: value for name, value in query.items() if value}, self._github.requester.requestJson
        _, headers, text = self._retried(lambda: send(method, f"/{path}", given, input=body))
        links = {link.get("rel"): link["url"] for link in parse_header_links(headers.get("link", ""))}
        return RestReply(self._api.decode(text or "null"), links.get("next"))

    def login(self) -> str:
        return self._api.attempt(lambda: self._github.get_user().login)

    def learn_quota(self) -> None:
        """This request is free, and its headers tell what is left."""
        self._api.budget.once(lambda: self._api.attempt(self._github.requester.get_rate_limits))

    @expecting_shape()
    def permission(self, repo: str, login: str) -> str:
        return self._retried(lambda: self._github.get_repo(repo).get_collaborator_permission(login))

    def workflows(self, repo: str) -> list[Workflow]:
        found: list[Workflow] = []
        listed = self._github.get_repo(repo).get_workflows()
        for page in range(_PAGES_OF_WORKFLOWS):
            if len(found) == page * _PAGE_SIZE:
                found += self._retried(partial(listed.get_page, page))
        return found

    def post_comment(self, repo: str, number: int, body: str) -> int:
        """One attempt, since a repeat could post it twice."""
        return _id_of(self._api.attempt(lambda: self._issue(repo, number).create_comment(body)), body)

    def edit_comment(self, repo: str, number: int, comment_id: int, body: str) -> int:
        comment = self._issue(repo, number).get_comment(comment_id)
        self._retried(lambda: comment.edit(body))
        return _id_of(comment, body)

    @expecting_shape()
    def set_assigned(self, repo: str, number: int, logins: Sequence[str], *, is_assigned: bool) -> None:
        """Without push access, GitHub changes nothing and reports no error."""
        issue = self._issue(repo, number)
        self._retried(lambda: (issue.add_to_assignees if is_assigned else issue.remove_from_assignees)(*logins))
        assigned = {user.login for user in issue.assignees}
        if wrong := ", ".join(sorted(login for login in logins if (login in assigned) != is_assigned)):
            raise Denied(f"GitHub left {wrong} {'out' if is_assigned else 'assigned'}; {_NEEDS_WRITE_ACCESS}")

    @expecting_shape()
    def relabel(self, repo: str, number: int, add: Sequence[str], remove: Iterable[str]) -> None:
        if add:
            labels = self("POST", f"repos/{repo}/issues/{number}/labels", {"labels": add}).body
            if not set(map(str.casefold, add)) <= {label["name"].casefold() for label in labels}:
                raise Denied(f"GitHub did not add {', '.join(add)}; {_NEEDS_WRITE_ACCESS}")
        for label in remove:
            try:
                self._retried(partial(self._issue(repo, number).remove_from_labels, label))
            except NotFound as fault:
                # A label that is already off is fine. The same status also stands for no access, or no issue.
                if "label" not in str(fault).lower():
                    raise

    def _issue(self, repo: str, number: int) -> Issue:
        return self._github.get_repo(repo).get_issue(number)

    def _retried[T](self, call: Callable[[], T]) -> T:
        return self._api.budget.retry(lambda: self._api.attempt(call))


def _id_of(comment: IssueComment, body: str) -> int:
    if (comment.body or "").split() != body.split():
        raise TransientError("GitHub's reply is not the comment that was written")
    return comment.id


def _using(session: Session, connection_class: Any) -> Any:
    class Connection(connection_class):  # type: ignore[misc]
        def __init__(self, *arguments: object, **options: object) -> None:
            super().__init__(*arguments, **options)
            self.session = session

    return Connection

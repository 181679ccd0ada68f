"""Whose markers and HOLD: lines count."""

from reconciler.errors import Denied, NotFound
from reconciler.github.api import Api, Json

TRUSTED_ASSOCIATIONS = ("OWNER", "MEMBER", "COLLABORATOR")


class Trust:
    def __init__(self, api: Api) -> None:
        self._api = api
        self.apps: tuple[str, ...] = ()
        self._may_push: dict[str, bool] = {}

    def extends_to(self, node: Json, repo: str) -> bool:
        """`node` is a comment or a review."""
        author = node["author"]
        if node.get("viewerDidAuthor") or node["authorAssociation"] in TRUSTED_ASSOCIATIONS:
            return True
        if author and author["__typename"] == "Bot":
            # A bot is `name` as an author and `name[bot]` as the viewer.
            listed = {app.casefold().removesuffix("[bot]") for app in ("github-actions", *self.apps)}
            return author["login"].casefold() in listed or f"{author['login']}[bot]" == self._api.login
        return bool(author) and (author["login"] == self._api.login or self._has_write_access(author["login"], repo))

    def _has_write_access(self, login: str, repo: str) -> bool:
        """To a workflow's or an App's token, a member whose membership is private looks like a stranger."""
        if login not in self._may_push:
            try:
                permission = self._api.rest.permission(repo, login)
            # A token that may not ask this may not write either.
            except Denied, NotFound:
                permission = "none"
            self._may_push[login] = permission in ("admin", "write")
        return self._may_push[login]

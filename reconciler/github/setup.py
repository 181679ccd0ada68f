"""What only `init` and `doctor` read."""

from dataclasses import dataclass
from typing import NamedTuple

from reconciler.config.settings import Project, parse_project
from reconciler.errors import NotFound
from reconciler.github.api import Api, Json
from reconciler.github.batch import Ask, Batcher, Reading, expecting_shape, parsed, under
from reconciler.github.board_graphql import fields_of
from reconciler.github.columns import Field
from reconciler.github.documents import repo_variables


@dataclass(frozen=True)
class BoardSetup:
    title: str
    is_of_organisation: bool
    may_update: bool
    fields: list[Field]


class RepositorySetup(NamedTuple):
    """An installation's token has no `role`."""

    role: str | None
    allows_auto_merge: bool


def linked_boards(api: Api, repo: str) -> dict[Project, str]:
    """The open boards that the repository lists, with their titles."""
    nodes = _open_boards(api, "linked_boards", **repo_variables(repo))
    # The address names the owner. Asking for an organisation's login would take the read:org scope.
    return {parse_project(node["url"]): node["title"] for node in nodes}


def owned_boards(api: Api, owner: str) -> dict[Project, str]:
    return {Project(owner, node["number"]): node["title"] for node in _open_boards(api, "owned_boards", owner=owner)}


def board_setup(api: Api, project: Project) -> BoardSetup:
    owner = api.ask("board_setup", **project._asdict())
    if not (board := owner and owner.get("projectV2")):
        raise NotFound(f"there is no owner {project.owner}")
    with expecting_shape():
        is_of_organisation = owner["__typename"] == "Organization"
        return BoardSetup(board["title"], is_of_organisation, board["viewerCanUpdate"], fields_of(board))


def repository_setup(api: Api, repo: str) -> RepositorySetup:
    node = api.ask("repository_setup", **repo_variables(repo))
    return RepositorySetup(node["viewerPermission"], node["autoMergeAllowed"])


def has_label(api: Api, repo: str, label: str) -> bool:
    return api.ask("label", **repo_variables(repo), label=label)["label"] is not None


def default_branch_files(api: Api, repo: str, paths: list[str]) -> dict[str, str]:
    """The whole text of each that exists."""
    reading = Reading("spec")
    answers = Batcher(api).read(
        {path: Ask(reading, repo_variables(repo) | {"argument": f"HEAD:{path}"}) for path in paths}
    )
    files = {path: parsed(answer, lambda pages: pages[0]["object"] or {}) for path, answer in answers.items()}
    return {path: text for path, file in files.items() if (text := file.get("text"))}


def _open_boards(api: Api, query: str, **variables: str) -> list[Json]:
    ask = Ask(Reading(query, paged=under("projectsV2")), variables)
    return parsed(
        Batcher(api).read({query: ask})[query],
        lambda pages: [node for page in pages for node in page["projectsV2"]["nodes"] if node and not node["closed"]],
    )

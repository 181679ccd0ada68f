"""What is left to do after `init`, with the token that suits the kind of board."""

from collections.abc import Iterator

from reconciler.github.setup import BoardSetup
from reconciler.onboarding import workflow
from reconciler.settings import Project


def next_steps(server: str, repo: str, project: Project, board: BoardSetup, *, lacks_action: bool) -> Iterator[str]:
    steps = [
        _fine_grained_token(server, repo, project) if board.is_of_organisation else _classic_token(server),
        ["Store it:", f"gh secret set FLOW_BOARD_PROJECT_TOKEN --repo {repo}"],
        [
            "With it in FLOW_BOARD_PROJECT_TOKEN, check:",
            "flow-board doctor",
            "flow-board reconcile --dry-run",
        ],
        ["Commit the files and push them to the default branch. The sweep then runs every 30 minutes."],
    ]
    if lacks_action:
        steps.insert(0, [f"In {workflow.PATH}, replace {workflow.UNKNOWN_ACTION} with this action's address."])
    yield "Next:"
    for number, (first, *rest) in enumerate(steps, 1):
        yield f"{number}. {first}"
        yield from (f"     {line}" for line in rest)


def _classic_token(server: str) -> list[str]:
    return [
        "Create a classic token with the project and repo scopes. No other kind can reach a user's board.",
        f"{server}/settings/tokens/new?scopes=project,repo&description=flow-board",
    ]


def _fine_grained_token(server: str, repo: str, project: Project) -> list[str]:
    return [
        "Create a fine-grained token. A GitHub App's token with the same permissions works too.",
        f"{server}/settings/personal-access-tokens/new",
        f"Resource owner: {project.owner}",
        f"Repository access: {repo}",
        "Repository permissions: Issues and Pull requests, read-only",
        "Organization permissions: Projects, read and write",
    ]

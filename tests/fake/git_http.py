"""git over HTTP, served by `git http-backend`."""

import subprocess
from urllib.parse import urlsplit

from tests.fake.gitstore import git_environment
from tests.fake.wire import GIT_PATH, Reply


def answer(world, request):
    name, endpoint = GIT_PATH.fullmatch(request.path).groups()
    repository, token = world.find_repository(name), world.tokens.get(request.token)
    is_push = "git-receive-pack" in request.target
    if not token and (request.token or is_push or not repository or repository.is_private):
        return _refuse(401, "Invalid username or token.", {"WWW-Authenticate": 'Basic realm="GitHub"'})
    if not repository or (token and not token.sees(repository)):
        return _refuse(404, "Repository not found.")
    if token and token.lacks_sso(repository.owner):
        return _refuse(403, f"The '{repository.owner.login}' organization has enabled or enforced SAML SSO.")
    if is_push and not (token.may("write", "contents") and token.push_access):
        return _refuse(403, f"Permission to {name}.git denied to {token.account.rest_login}.")
    if repository.is_private and not token.may("read", "contents"):
        return _refuse(403, "Write access to repository not granted.")
    return _run_backend(repository, endpoint, request)


def _refuse(status, text, headers=None):
    return Reply(status, f"{text}\n".encode(), {"Content-Type": "text/plain", **(headers or {})})


def _run_backend(repository, endpoint, request):
    environment = git_environment(
        GIT_PROJECT_ROOT=str(repository.git.path.parent),
        GIT_HTTP_EXPORT_ALL="1",
        GIT_PROTOCOL=request.headers.get("git-protocol", ""),
        PATH_INFO=f"/{repository.git.path.name}{endpoint}",
        QUERY_STRING=urlsplit(request.target).query,
        REQUEST_METHOD=request.method,
        CONTENT_TYPE=request.headers.get("content-type", ""),
        CONTENT_LENGTH=str(len(request.body)),
    )
    backend = subprocess.run(["git", "http-backend"], input=request.body, env=environment, capture_output=True)
    head, _, body = backend.stdout.partition(b"\r\n\r\n")
    headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
    return Reply(int(headers.pop("Status", "200").split()[0]), body, headers)

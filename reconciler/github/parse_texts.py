"""The words that a brief quotes, from GitHub's replies into records. A stranger's comment goes no further than this."""

from collections.abc import Iterable

from reconciler.github.api import Json
from reconciler.github.batch import Pages
from reconciler.github.parse_issues import stranger_edited_at
from reconciler.github.parse_nodes import Reader, bot, when
from reconciler.github.prose import without_html_comments
from reconciler.model.marker import parse_marker
from reconciler.model.texts import IssueText, PullText, Remark, ThreadText, ThreadTexts, Voice

_QUESTION_RULE = "asked"
# Every workflow posts under this name, and some repeat what strangers wrote.
_ANY_WORKFLOW = "github-actions"


def issue_text(pages: Pages, reader: Reader) -> IssueText:
    node = pages[0]["issue"]
    # Whoever made the issue Ready saw it rendered, and vouched for no more than that.
    body = node["body"] if not bot(node["author"]) and reader.trusts(node) else without_html_comments(node["body"])
    comments = (each for page in pages for each in page["issue"]["comments"]["nodes"])
    edited_at = stranger_edited_at(node, reader)
    return IssueText(node["title"], body, edited_at, body != node["body"], _remarks(comments, reader))


def pull_text(pages: Pages, reader: Reader) -> PullText:
    node = pages[0]["pullRequest"]
    lists = (node["comments"], node["reviews"])
    remarks = _remarks((each for listed in lists for each in listed["nodes"]), reader)
    return PullText(node["baseRefName"], remarks, any(listed["pageInfo"]["hasPreviousPage"] for listed in lists))


def thread_texts(pages: Pages, reader: Reader) -> ThreadTexts:
    nodes = (node for page in pages for node in page["pullRequest"]["reviewThreads"]["nodes"])
    return ThreadTexts(tuple(_thread(node, reader) for node in nodes if not node["isResolved"]))


def _thread(node: Json, reader: Reader) -> ThreadText:
    remarks = _remarks(node["comments"]["nodes"], reader)
    is_cut = node["comments"]["pageInfo"]["hasPreviousPage"]
    return ThreadText(node["path"], node["line"] or node["originalLine"], remarks, node["isOutdated"], is_cut)


def _remarks(nodes: Iterable[Json], reader: Reader) -> tuple[Remark, ...]:
    """Oldest first."""
    remarks = []
    for node in nodes:
        at, voice = when(node.get("submittedAt") or node["createdAt"]), _voice(node, reader)
        if voice == "stranger":
            remarks.append(Remark(at, voice))
        elif voice:
            body = node["body"].partition("-->")[2] if voice == "question" else node["body"]
            remarks.append(Remark(at, voice, node["author"]["login"], body, node.get("state") == "CHANGES_REQUESTED"))
    return tuple(sorted(remarks, key=lambda each: each.at))


def _voice(node: Json, reader: Reader) -> Voice | None:
    """None for what says nothing: a draft, a dismissed review, a hidden comment, and our own notices."""
    if node.get("state") in ("PENDING", "DISMISSED") or not node["body"].strip():
        return None
    name, marker = bot(node["author"]), parse_marker(node["body"])
    if not name and not (node["author"] and reader.trusts(node)):
        return "stranger"
    if node["isMinimized"]:
        return None
    if marker and reader.trusts(node):
        return "question" if marker.rule == _QUESTION_RULE else None
    if name:
        return "fleet" if f"{name}[bot]" == reader.login and name != _ANY_WORKFLOW else "bot"
    return "person"

"""The world as plain data, to compare before and after, or one run with another."""

import re


def picture(world):
    """Things in the main repository are keyed by number, and others by "owner/name#number"."""
    repositories = list(world.repositories.values())
    return {
        "board": _cards(world, world.board),
        "other_boards": {name: _cards(world, each) for name, each in world.boards.items() if each is not world.board},
        "issues": {_key(world, issue): _subject(issue) for each in repositories for issue in each.issues.values()},
        "pulls": {_key(world, pull): _pull(pull) for each in repositories for pull in each.pulls.values()},
        "refs": world.repo.git.refs(),
        "other_refs": {each.name_with_owner: each.git.refs() for each in repositories if each is not world.repo},
    }


def _key(world, subject):
    if subject.repository is world.repo:
        return subject.number
    return f"{subject.repository.name_with_owner}#{subject.number}"


def _cards(world, board):
    return {
        _key(world, card.content) if hasattr(card.content, "number") else card.id: card.status for card in board.cards
    }


def _subject(subject):
    return {
        "state": subject.state,
        "assignees": sorted(subject.logins),
        "labels": sorted(subject.label_names),
        # Links in comments name the server, whose port differs from one fake to the next.
        "comments": [_without_port(comment.body) for comment in subject.comments],
    }


def _pull(pull):
    return _subject(pull) | {"head": pull.head_ref_oid, "armed": pull.auto_merge_request is not None}


def _without_port(text):
    return re.sub(r"(?<=//127\.0\.0\.1):\d+", "", text)


def differences(before, after):
    """What changed between two pictures, as {("board", 7): ("In Progress", "Ready"), ("issues", 7, "labels"): ...}."""
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return {} if before == after else {(): (before, after)}
    return {
        (key, *path): change
        for key in before | after
        for path, change in differences(before.get(key), after.get(key)).items()
    }

"""The settings as YAML, read as people type it."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_origin, get_type_hints

import msgspec
import yaml

from reconciler import limits
from reconciler.config.settings import Section, Settings
from reconciler.errors import BadUsage

_CURLY = "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"
# Text pasted from a web page has these, and a label spelled with one would never match.
_INVISIBLES = str.maketrans(dict.fromkeys("\xa0\u2009\u202f", " ") | dict.fromkeys("\u200b\u2060\xad"))
_NUMBER_IN_A_COMMENT = re.compile(r"[ \t]+#([0-9]+)")
_BULLET = re.compile(r"[-\u2013\u2014\u2022]")
_NOT_A_PATTERN = re.compile(r"[-_]\.[*+]|\$\{|[$/.]$")


class _Loader(yaml.SafeLoader):
    """A YAML loader that refuses a repeated key, and keeps numbers as typed: the milestone 1.10 is not 1.1."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self.buffer: str = self.buffer.translate(_INVISIBLES)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
            if (name := str(key.value)) in seen:
                raise yaml.MarkedYAMLError(problem=f"{name!r} is set twice; keep one", problem_mark=key.start_mark)
            seen.add(name)
        return super().construct_mapping(node, deep)

    def as_typed(self, node: yaml.ScalarNode) -> str:
        """Without outer spaces, or the curly quotes that an editor put for straight ones."""
        text = str(self.construct_scalar(node)).strip()
        if node.style or not text.startswith(tuple(_CURLY)):
            return text
        if quoted := re.fullmatch(f"[{_CURLY}]([^{_CURLY}]*)[{_CURLY}]", text):
            return quoted[1].strip()
        raise _mistake(f'{text} starts with a curly quote; put each name in straight ones (")', node)

    def truth(self, node: yaml.ScalarNode) -> bool:
        if (text := self.as_typed(node).lower()) not in self.bool_values:
            raise _mistake(f"{text!r} is neither true nor false", node)
        return bool(self.bool_values[text])

    def nothing(self, node: yaml.ScalarNode) -> None:
        if node.value == "" and (number := _NUMBER_IN_A_COMMENT.match(self.buffer, node.end_mark.pointer or 0)):
            raise _mistake(f"# starts a comment, so #{number[1]} sets nothing; write {number[1]}", node)


for _tag in ("str", "int", "float", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _Loader.as_typed)
_Loader.add_constructor("tag:yaml.org,2002:bool", _Loader.truth)
_Loader.add_constructor("tag:yaml.org,2002:null", _Loader.nothing)


def _mistake(problem: str, node: yaml.Node) -> ValueError:
    return ValueError(f"on line {node.start_mark.line + 1}, {problem}")


def read_settings(path: Path) -> Settings:
    try:
        with path.open("rb") as file:
            content = file.read(limits.SETTINGS_BYTES + 1)
    except OSError as error:
        raise BadUsage(f"{path} cannot be read: {error.strerror}.") from None
    return parse_settings(content, str(path))


def parse_settings(content: bytes, source: str) -> Settings:
    if len(content) > limits.SETTINGS_BYTES:
        raise BadUsage(f"{source} is over {limits.SETTINGS_BYTES // 1024} KiB, the limit for settings.")
    try:
        document = yaml.load(content, _Loader)
        settings = msgspec.convert(_tidied({} if document is None else document, Settings), Settings, strict=False)
        _check_patterns(settings)
        return settings
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise BadUsage(f"{source}{line}: this is not valid YAML: {error.problem}.") from None
    except yaml.YAMLError:
        raise BadUsage(f"{source} is not readable text; save it as UTF-8.") from None
    except RecursionError:
        raise BadUsage(f"{source} is nested too deeply to be settings.") from None
    except (msgspec.ValidationError, ValueError) as error:
        raise BadUsage(f"{source}: {str(error).replace('`$.', '`')}.") from None


def settings_text(settings: Settings) -> str:
    """Just what differs from the defaults."""
    changes = _changes(msgspec.to_builtins(settings), msgspec.to_builtins(Settings()))
    return yaml.safe_dump(changes, allow_unicode=True, sort_keys=False)


def _changes(values: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _changes(value, defaults[key]) if isinstance(value, dict) else value
        for key, value in values.items()
        if value != defaults[key]
    }


def _tidied(document: object, section: type[Section], path: str = "") -> dict[str, object]:
    """Drops keys with no value, makes one name a list of one, and suggests a spelling for an unknown key."""
    if not isinstance(document, dict):
        raise ValueError(
            f"{path.rstrip('.') or 'the file'} should hold `key: value` lines, with a space after the colon"
        )
    types = {name.replace("_", "-"): hint for name, hint in get_type_hints(section).items() if name[0] != "_"}
    tidied: dict[str, object] = {}
    for key, value in document.items():
        if key not in types:
            raise ValueError(f"unknown key {path + str(key)!r}; {_suggestion(str(key), list(types))}")
        if value is None:
            continue
        if get_origin(types[key]) is tuple and isinstance(value, str):
            tidied[key] = [_single(value, path + key)]
        elif isinstance(types[key], type) and issubclass(types[key], Section):
            tidied[key] = _tidied(value, types[key], f"{path}{key}.")
        else:
            tidied[key] = value
    return tidied


def _single(value: str, key: str) -> str:
    if _BULLET.match(value):
        raise ValueError(f'{key}: {value!r} looks like a list; start each line with "- ", or write ["{value}"]')
    if re.search("[,;]", value):
        several = value.replace(";", ",")
        raise ValueError(f'{key}: {value!r} could be one name or several; write [{several}] or ["{value}"]')
    return value


def _check_patterns(settings: Settings) -> None:
    """Not part of `Settings`, so that a snapshot that was saved with such a pattern still opens."""
    for pattern in filter(_NOT_A_PATTERN.search, settings.branches):
        raise ValueError(f"the branch pattern {pattern!r} would miss its branches: use plain text, {{number}} and *")


def _suggestion(key: str, known: list[str]) -> str:
    nearest = get_close_matches(key.lower(), known, n=1)
    return f"did you mean {nearest[0]!r}" if nearest else f"the keys here are {', '.join(known)}"

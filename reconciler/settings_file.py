"""The settings as YAML, read as people type it."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_origin, get_type_hints

import msgspec
import yaml

from reconciler import limits
from reconciler.errors import BadUsage
from reconciler.settings import Section, Settings


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, and keeps numbers as typed: the milestone 1.10 is not 1.1."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        # Text pasted from a web page has no-break spaces, and a label spelled with one would never match.
        self.buffer: str = self.buffer.replace("\xa0", " ")

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if (name := str(key.value)) in seen:
                raise yaml.MarkedYAMLError(problem=f"{name!r} is set twice; keep one", problem_mark=key.start_mark)
            seen.add(name)
        return super().construct_mapping(node, deep)


for _tag in ("int", "float", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _loader, node: node.value)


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
        return msgspec.convert(_tidied({} if document is None else document, Settings), Settings, strict=False)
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
    if "," in value:
        raise ValueError(f'{key}: {value!r} could be one name or several; write [{value}] or ["{value}"]')
    return value


def _suggestion(key: str, known: list[str]) -> str:
    nearest = get_close_matches(key.lower(), known, n=1)
    return f"did you mean {nearest[0]!r}" if nearest else f"the keys here are {', '.join(known)}"

"""A real bare repository, written and read as loose files: no process starts, and SHAs are known at once."""

import hashlib
import os
import subprocess
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime

# Pushes stay loose too, so that they can be read here.
_CONFIG = """\
[core]
repositoryformatversion = 0
bare = true
[gc]
auto = 0
[receive]
autogc = false
unpackLimit = 1000000
[http]
receivepack = true
[uploadpack]
allowFilter = true
allowAnySHA1InWant = true
"""


def git_environment(**extra):
    """An environment in which nobody's own git settings count."""
    return {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1", "GIT_CONFIG_GLOBAL": os.devnull, **extra}


@dataclass(frozen=True)
class Commit:
    tree: str
    parents: tuple[str, ...]
    date: datetime
    message: str


class GitStore:
    def __init__(self, path):
        self.path = path
        self._objects = {}
        for folder in ("objects", "refs/heads"):
            (path / folder).mkdir(parents=True)
        (path / "config").write_text(_CONFIG)
        self.set_head("main")

    def set_head(self, branch):
        (self.path / "HEAD").write_text(f"ref: refs/heads/{branch}\n")

    def put(self, kind, content, *, on_disk=True):
        raw = b"%s %d\0%s" % (kind.encode(), len(content), content)
        sha = hashlib.sha1(raw).hexdigest()
        self._objects[sha] = (kind, content)
        if on_disk and not (file := self.path / "objects" / sha[:2] / sha[2:]).exists():
            self._write(file, zlib.compress(raw, 1))
        return sha

    def get(self, sha):
        """The kind and content of an object, or None."""
        if sha not in self._objects and (file := self.path / "objects" / sha[:2] / sha[2:]).is_file():
            header, _, content = zlib.decompress(file.read_bytes()).partition(b"\0")
            self._objects[sha] = (header.split()[0].decode(), content)
        return self._objects.get(sha)

    def commit(self, message, date, *, parent=None, files=None, on_disk=True):
        """`files` maps paths to text or bytes, or to None to delete them."""
        tree = self.read_commit(parent).tree if parent else None
        if files or not tree:
            tree = self._edit_tree(tree, files or {})
        person = f"worker <worker@example.invalid> {int(date.timestamp())} +0000"
        header = [f"tree {tree}", *([f"parent {parent}"] if parent else []), f"author {person}", f"committer {person}"]
        content = "\n".join(header).encode() + b"\n\n" + _bytes(message) + b"\n"
        return self.put("commit", content, on_disk=on_disk)

    def read_commit(self, sha):
        header, _, message = self.get(sha)[1].decode(errors="replace").partition("\n\n")
        lines = [line.split(" ") for line in header.split("\n")]
        seconds = next(int(line[-2]) for line in lines if line[0] == "committer")
        parents = tuple(line[1] for line in lines if line[0] == "parent")
        return Commit(lines[0][1], parents, datetime.fromtimestamp(seconds, UTC), message.rstrip("\n"))

    def ancestors(self, sha):
        seen, waiting = set(), [sha]
        while waiting:
            if (commit := waiting.pop()) not in seen:
                seen.add(commit)
                waiting.extend(self.read_commit(commit).parents)
        return seen

    def entries(self, tree):
        """A tree, as {name: (mode, sha)}."""
        found, rest = {}, self.get(tree)[1]
        while rest:
            label, _, rest = rest.partition(b"\0")
            mode, _, name = label.decode().partition(" ")
            found[name], rest = (mode, rest[:20].hex()), rest[20:]
        return found

    def at_path(self, commit, path):
        sha = self.read_commit(commit).tree
        for name in filter(None, path.split("/")):
            if self.get(sha)[0] != "tree" or name not in (entries := self.entries(sha)):
                return None
            sha = entries[name][1]
        return sha

    def _edit_tree(self, tree, files):
        entries, folders = self.entries(tree) if tree else {}, {}
        for path, content in files.items():
            name, _, below = path.partition("/")
            if below:
                folders.setdefault(name, {})[below] = content
            elif content is None:
                entries.pop(name, None)
            else:
                entries[name] = ("100644", self.put("blob", _bytes(content)))
        for name, below in folders.items():
            entries[name] = ("40000", self._edit_tree(entries.get(name, (None, None))[1], below))
        # git sorts a folder as if its name ended in a slash.
        order = sorted(entries.items(), key=lambda entry: (entry[0] + "/" * (entry[1][0] == "40000")).encode())
        return self.put(
            "tree", b"".join(f"{mode} {name}\0".encode() + bytes.fromhex(sha) for name, (mode, sha) in order)
        )

    def ref(self, name):
        try:
            return (self.path / name).read_text().strip() if ".." not in name else None
        except OSError, ValueError:
            return None

    def refs(self, prefix="refs/"):
        files = (file for file in (self.path / prefix).rglob("*") if file.suffix != ".lock")
        names = sorted(file.relative_to(self.path).as_posix() for file in files)
        return {name: sha for name in names if (sha := self.ref(name))}

    def set_ref(self, name, sha):
        self._write(self.path / name, f"{sha}\n".encode())
        return sha

    def delete_ref(self, name):
        (self.path / name).unlink()

    def resolve(self, revision):
        if len(revision) == 40 and self.get(revision):
            return revision
        if revision == "HEAD":
            revision = self.ref("HEAD").removeprefix("ref: ")
        if revision.startswith("refs/"):
            return self.ref(revision)
        return self.ref(f"refs/tags/{revision}") or self.ref(f"refs/heads/{revision}")

    def run(self, *arguments):
        """Ask git itself."""
        command = ["git", "--git-dir", str(self.path), *arguments]
        return subprocess.run(command, env=git_environment(), check=True, capture_output=True, text=True).stdout

    def _write(self, file, content):
        # By rename, because git may be serving the repository at this moment.
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path / f"draft-{id(content)}"
        draft.write_bytes(content)
        draft.replace(file)


def _bytes(content):
    return content.encode() if isinstance(content, str) else content

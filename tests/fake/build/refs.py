"""Branches, files, and the refs of the claim protocol. Each builder returns the SHA that it wrote."""

from tests.fake.build.runs import RunBuilders
from tests.fake.clock import START, iso


class RefBuilders(RunBuilders):
    def branch(self, name, *, age=0, files=None, commits=1, repo=None):
        """Commit to a branch, starting it from the default branch if it is new."""
        git = self.repository(repo).git
        tip = git.ref(f"refs/heads/{name}") or git.resolve("HEAD")
        for _ in range(commits):
            tip = git.commit(f"Work on {name}", self.ago(age), parent=tip, files=files)
        return git.set_ref(f"refs/heads/{name}", tip)

    def file(self, path, content, *, branch=None, age="30d", repo=None):
        """Commit one file; None deletes it."""
        return self.branch(branch or self.repository(repo).default_branch, age=age, files={path: content}, repo=repo)

    def default_branch(self, name, *, repo=None):
        repository = self.repository(repo)
        tip = repository.git.resolve("HEAD")
        repository.git.delete_ref(f"refs/heads/{repository.default_branch}")
        repository.git.set_head(name)
        repository.default_branch = name
        return repository.git.set_ref(f"refs/heads/{name}", tip)

    def claim(self, number, machine, *, age=0, actor="flow", repo=None):
        stamp = self.ago(age)
        nonce = f"{number}-{int(stamp.timestamp())}"
        message = f"claim issue={number} machine={machine} pid=4242 actor={actor} ts={iso(stamp)} nonce={nonce}"
        return self.ref(f"refs/claims/issue-{number}", message, repo=repo)

    def beat(self, machine, number, *, age=0, repo=None):
        message = f"heartbeat issue={number} machine={machine} ts={iso(self.ago(age))}"
        return self.ref(f"refs/heartbeats/{machine}", message, repo=repo)

    def lane(self, machine, lane, *, age=0, every=None, legacy=False, repo=None):
        """`every` is in seconds. With `legacy`, write the older ref that has one slot a machine."""
        message = f"claim issue={lane} machine={machine} pid=4242 ts={iso(self.ago(age))}"
        name = f"refs/machine-claims/{machine}" if legacy else f"refs/lane-claims/{machine}/{lane}"
        return self.ref(name, message + (f" every={every}" if every else ""), repo=repo)

    def ref(self, name, message, *, blob=False, repo=None):
        """Any message under any name. The commit's date is fixed, so a reader that trusts it is caught."""
        git = self.repository(repo).git
        return git.set_ref(name, git.put("blob", message.encode()) if blob else git.commit(message, START))

    def delete_ref(self, name, *, repo=None):
        self.repository(repo).git.delete_ref(name)

    def refs(self, prefix="refs/", *, repo=None):
        """Full names and SHAs under a folder such as "refs/claims/"."""
        return self.repository(repo).git.refs(prefix)

    def message(self, name, *, repo=None):
        """The message of the commit at a ref, or None if there is no such ref."""
        git = self.repository(repo).git
        return (sha := git.ref(name)) and git.read_commit(sha).message

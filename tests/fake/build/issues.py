"""Issues, and what they share with pull requests: comments, labels and assignees."""

from tests.fake.model import Issue, Milestone, Subject


class IssueBuilders:
    def issue(
        self, number, title=None, *, status=None, assignees=(), labels=(), body="", author="owner", age="30d",
        moved=None, assigned=None, labelled=None, closed=None, priority=None, milestone=None, blocked_by=(),
        locked=False, archived=False, repo=None, board=None, sub_issues=(),
    ):  # fmt: skip
        """Add an issue; with a `status`, on the board. `moved`, `assigned`, `labelled` and `closed` are ages."""
        repository = self._vacant(number, repo)
        issue = Issue(
            repository=repository, number=number, title=f"Task {number}" if title is None else title, body=body,
            author=self.account(author), created_at=self.ago(age), locked=locked,
            blocked_by=[self.find(blocker, repo) for blocker in blocked_by],
            sub_issues=[self.find(child, repo) for child in sub_issues],
            milestone=milestone and self.milestone(milestone, repo=repo),
        )  # fmt: skip
        repository.issues[number] = self.register(issue)
        moved = age if moved is None else moved
        self.assign(issue, *assignees, age=moved if assigned is None else assigned)
        self.label(issue, *labels, age=age if labelled is None else labelled)
        if status:
            card = self.move(issue, status, age=moved, board=board)
            card.is_archived = archived
            if priority:
                self.choose(card, "Priority", priority, age=moved)
        if closed is not None and closed is not False:
            self.close(issue, age="1h" if closed is True else closed)
        return issue

    def dead_claim(self, number, *, machine=None, age="9h", status="In Progress", assignees=("worker",), **details):
        """An assigned issue, claimed and last beaten `age` ago by a machine of its own. Returns the claim's SHA."""
        machine, repo = machine or f"box-{number}", details.get("repo")
        self.issue(number, status=status, assignees=assignees, **{"moved": age} | details)
        self.beat(machine, number, age=age, repo=repo)
        return self.claim(number, machine, age=age, repo=repo)

    def find(self, number, repo=None):
        """The record of an issue or pull request. Builders take either a number or a record."""
        if isinstance(number, Subject):
            return number
        if subject := self.repository(repo).numbered(number):
            return subject
        raise KeyError(f"no issue or pull request has the number {number}")

    def milestone(self, title, *, closed=None, repo=None):
        known = self.repository(repo).milestones
        if title not in known:
            known[title] = self.register(Milestone(number=len(known) + 1, title=title))
        if closed is not None:
            known[title].closed = closed
        return known[title]

    def comment(self, number, body, *, author="owner", age=0, repo=None):
        return self.add_comment(self.find(number, repo), self.account(author), body, self.ago(age))

    def comments(self, number, *, repo=None):
        """The texts of the comments, oldest first."""
        return [comment.body for comment in self.find(number, repo).comments]

    def edit(self, number, *, by, title=None, body=None, age=0):
        issue, at = self.find(number), self.ago(age)
        if title is not None:
            issue.title = title
            self.record(issue, "RenamedTitleEvent", at, actor=self.account(by))
        if body is not None:
            issue.body, issue.last_edited_at = body, at
            issue.user_content_edits.insert(0, {"edited_at": at, "editor": self.account(by)})

    def assign(self, number, *logins, age=0, repo=None):
        for login in logins:
            self.set_assigned(self.find(number, repo), self.account(login), True, self.ago(age))

    def unassign(self, number, *logins, age=0, repo=None):
        for login in logins:
            self.set_assigned(self.find(number, repo), self.account(login), False, self.ago(age))

    def label(self, number, *names, age=0, repo=None):
        for name in names:
            self.set_labelled(self.find(number, repo), name, True, self.ago(age))

    def unlabel(self, number, *names, age=0, repo=None):
        for name in names:
            self.set_labelled(self.find(number, repo), name, False, self.ago(age))

    def close(self, number, *, age=0, reason="COMPLETED", repo=None):
        self.set_closed(self.find(number, repo), self.ago(age), reason)

    def reopen(self, number, *, age=0, repo=None):
        subject = self.find(number, repo)
        subject.state, subject.closed_at, subject.state_reason = "OPEN", None, "REOPENED"
        self.record(subject, "ReopenedEvent", self.ago(age))

    def delete_issue(self, number, *, repo=None):
        issue = self.repository(repo).issues.pop(number)
        for card in list(issue.cards):
            self.remove_card(issue, board=card.project)
        issue.repository.departed[issue.number] = None

    def transfer(self, number, to, *, repo=None):
        """Move an issue to another repository, under a new number. Its cards follow it."""
        issue, home = self.repository(repo).issues.pop(number), self.repository(to)
        issue.repository.departed[issue.number] = issue
        issue.repository, issue.number = home, max([0, *home.issues, *home.pulls]) + 1
        home.issues[issue.number] = issue

    def _vacant(self, number, repo):
        repository = self.repository(repo)
        if repository.numbered(number):
            raise ValueError(f"the number {number} is taken: issues and pull requests share one sequence")
        return repository

"""Pull requests, their checks and their reviews."""

from tests.fake import merging
from tests.fake.model import (
    Check,
    Protection,
    PullRequest,
    PullRequestReview,
    PullRequestReviewComment,
    PullRequestReviewThread,
)


class PullBuilders:
    def pull(
        self, number, title=None, *, head=None, base=None, body="", author="worker", age="9h", checks=None,
        labels=(), draft=False, mergeable="MERGEABLE", links=(), fork=None, armed=False, status=None,
        merged=None, closed=None, close_issues=False, computed=True, repo=None,
    ):  # fmt: skip
        """Add a pull request. An open one makes its branch if there is none.

        `checks` is like {"test": "SUCCESS"}; `links` are issues linked by hand; `fork` is the fork's owner.
        `merged` and `closed` are ages. A merge given here leaves issues open, unless `close_issues`.
        Mergeability is UNKNOWN at the first read after a push to its base or head, and at first unless `computed`.
        """
        repository, head = self._vacant(number, repo), head or f"change-{number}"
        is_local = not fork and merged is None and closed is None
        pull = PullRequest(
            repository=repository, number=number, title=f"Change {number}" if title is None else title, body=body,
            author=self.account(author), created_at=self.ago(age), is_draft=draft, mergeable=mergeable,
            head_ref_name=head, base_ref_name=base or repository.default_branch, is_cross_repository=bool(fork),
            head_repository=self._fork(fork, repository) if fork else repository,
            last_head=self._head(repository, head, age, fork=fork, make_branch=is_local),
            linked=[self.find(issue, repo) for issue in links],
        )  # fmt: skip
        repository.pulls[number] = self.register(pull)
        if base and not repository.git.ref(f"refs/heads/{base}"):
            self.branch(base, age=age, repo=repository)
        self.label(pull, *labels, age=age)
        for name, result in (checks or {}).items():
            self.check(pull, name, result, age=age)
        if armed:
            merging.arm(self, pull, self.ago(age), pull.author)
        if computed and merged is None and closed is None:
            merging.compute_mergeability(pull)
        if status:
            self.move(pull, status, age=age)
        if merged is not None:
            self.merge(pull, age=merged, close_issues=close_issues)
        elif closed is not None:
            self.close(pull, age=closed)
        return pull

    def merge(self, number, *, age=0, close_issues=True, repo=None):
        merging.merge(self, self.find(number, repo), self.ago(age), close_issues=close_issues)

    def check(self, number, name, result="SUCCESS", *, age=0, is_status=False, repo=None, **run):
        """Report on the current head; a second report is a second run. `run` is `workflow` and `event`, or `app`."""
        pull = self.find(number, repo)
        result = "IN_PROGRESS" if result.upper() == "PENDING" and not is_status else result.upper()
        check = Check(
            repository=pull.repository, name=name, result=result, created_at=self.ago(age), is_status=is_status, **run
        )
        # Unlike check runs, a status replaces the one before it.
        kept = [each for each in pull.checks if not (is_status and each.is_status and each.name == name)]
        pull.repository.checks[pull.head_ref_oid] = [*kept, self.register(check)]
        merging.follow_through(self, pull, self.ago(age))
        return check

    def base_check(self, name, result="SUCCESS", *, age=0):
        """Report on the tip of the default branch."""
        check = Check(repository=self.repo, name=name, result=result, created_at=self.ago(age), event="push")
        self.repo.checks.setdefault(self.repo.git.resolve("HEAD"), []).append(self.register(check))

    def arm(self, number, *, by="owner", age=0, repo=None):
        merging.arm(self, self.find(number, repo), self.ago(age), self.account(by))

    def disarm(self, number, *, by="owner", age=0, repo=None):
        """A person turns auto-merge off, or takes the pull request out of the queue."""
        pull = self.find(number, repo)
        if pull.is_in_merge_queue:
            merging.dequeue(self, pull, self.ago(age), self.account(by), "manual")
        else:
            merging.disarm(self, pull, self.ago(age), self.account(by))

    def throw_out(self, number, *, reason="failed_checks", age=0, repo=None):
        merging.dequeue(self, self.find(number, repo), self.ago(age), self.account("github-merge-queue[bot]"), reason)

    def require(self, *checks, approvals=0, ruleset=False, branch=None, repo=None, **rules):
        """Protect a branch, by the classic rule or one more ruleset. `rules`: `has_queue`, `is_linear`, `methods`."""
        repository, protection = self.repository(repo), Protection(checks=list(checks), approvals=approvals, **rules)
        if ruleset:
            repository.rulesets.setdefault(branch or repository.default_branch, []).append(protection)
        else:
            repository.protections[branch or repository.default_branch] = protection

    def review(self, number, state="APPROVED", *, author="owner", body="", age=0, repo=None):
        pull = self.find(number, repo)
        review = PullRequestReview(
            subject=pull, state=state, author=self.account(author), body=body, created_at=self.ago(age)
        )
        pull.reviews = sorted([*pull.reviews, self.register(review)], key=lambda each: each.created_at)
        return review

    def review_comment(self, number, body="Why?", *, thread=None, author="owner", age=0, resolved=False, repo=None):
        """Start a thread, or reply in `thread`. Returns the thread. As on GitHub, each comment comes in a review."""
        pull = self.find(number, repo)
        if thread is None:
            pull.review_threads.append(thread := self.register(PullRequestReviewThread()))
        comment = PullRequestReviewComment(
            subject=pull, author=self.account(author), body=body, created_at=self.ago(age),
            reply_to=thread.comments[0] if thread.comments else None,
        )  # fmt: skip
        thread.comments.append(self.register(comment))
        thread.is_resolved = resolved
        self.review(pull, "COMMENTED", author=author, age=age).comments.append(comment)
        return thread

    def mark_ready(self, number, *, age=0, repo=None):
        pull = self.find(number, repo)
        pull.is_draft = False
        self.record(pull, "ReadyForReviewEvent", self.ago(age))

    def force_push(self, number, *, age=0, committed=None, repo=None):
        """Replace the head. `committed` is the age that the commit itself claims."""
        pull = self.find(number, repo)
        git, date = pull.repository.git, self.ago(age if committed is None else committed)
        pull.last_head = git.commit(f"Rework {pull.head_ref_oid}", date, parent=git.resolve("HEAD"))
        if not pull.is_cross_repository:
            git.set_ref(f"refs/heads/{pull.head_ref_name}", pull.last_head)
        self.record(pull, "HeadRefForcePushedEvent", self.ago(age))
        return pull.last_head

    def _fork(self, owner, repository):
        fork = self.repository(f"{self.account(owner).login}/{repository.name}")
        fork.is_private = False
        return fork

    def _head(self, repository, branch, age, *, fork, make_branch):
        git = repository.git
        if not fork and (tip := git.ref(f"refs/heads/{branch}")):
            return tip
        if make_branch:
            return self.branch(branch, age=age, repo=repository)
        # No ref reaches this commit, so git never needs it.
        return git.commit(f"Work on {fork or ''}:{branch}", self.ago(age), parent=git.resolve("HEAD"), on_disk=False)

"""What people do to one issue and its pull request, and their own record of it. Nothing here asks the product."""

from tests.fake import merging
from tests.merges.texts import CHATTER, HOLDS, LIFTS

PEOPLE = ("owner", "reviewer", "private-member")


class Task:
    def __init__(self, github, dice, number):
        self.github, self.dice, self.number = github, dice, number
        link = dice.choice(["both"] * 4 + ["reference", "branch", "none"])
        self.issue = github.issue(number, status="In Review", assignees=["worker"], moved="1h", labels=["auto"])
        self.pull = github.pull(
            100 + number,
            head=f"issue-{number}-work" if link in ("both", "branch") else f"work-{100 + number}",
            body=f"Closes #{number}" if link in ("both", "reference") else f"**Fixes** [#{number}](https://x.test/a)",
            age="1h",
            computed=False,
        )
        # Each is a reason not to merge, which stands until someone takes it back.
        self.stops = {"not linked"} if link == "none" else set()
        self.armed_by, self.throw_outs = None, 0
        self.report(dice.choice(["PENDING"] * 5 + ["SUCCESS"]))

    def act(self):
        deeds = [self.hold] * 3 + [self.lift] * 3 + [self.chatter, self.false_lift, self.turn_off] * 2
        deeds += [self.review, self.label, self.close, self.move, self.push, self.arm, self.namesake, self.bury]
        self.dice.choice(deeds)()

    def report(self, result):
        self.ci = result
        self.github.check(self.pull, "test", result)

    def hold(self):
        place, text = self.dice.choice(["pull", "pull", "issue"]), self.dice.choice(HOLDS)
        subject = getattr(self, place)
        if (how := self.dice.random()) < 0.2:
            subject.body, subject.last_edited_at = f"{subject.body}\n\n{text}", self.github.now
        elif how < 0.3:
            self.github.comment(subject, text, age="50m").last_edited_at = self.github.now
        else:
            self._say(place, text, self.dice.choice([*PEOPLE, "github-actions[bot]"]))
        self.stops.add(f"hold on the {place}")

    def lift(self):
        for place in ("pull", "issue"):
            if self.dice.random() < 0.8:
                self._say(place, self.dice.choice(LIFTS), self.dice.choice(PEOPLE))
                self.stops.discard(f"hold on the {place}")

    def chatter(self):
        self._say(self.dice.choice(["pull", "issue"]), self.dice.choice(CHATTER), self.dice.choice(PEOPLE))
        self._say("pull", self.dice.choice(HOLDS), "stranger")
        self.github.review(self.pull, "CHANGES_REQUESTED", author="stranger")

    def false_lift(self):
        for place in ("pull", "issue"):
            self._say(place, self.dice.choice(LIFTS), self.dice.choice(["stranger", "github-actions[bot]"]))
            self._say(place, self.dice.choice(CHATTER), "owner")

    def review(self):
        who = self.dice.choice(PEOPLE)
        self.github.review(
            self.pull, "CHANGES_REQUESTED" if self._toggle(f"review by {who}") else "APPROVED", author=who
        )

    def label(self):
        subject, name = self.dice.choice([(self.pull, "hold"), (self.issue, "do-not-merge"), (self.issue, "auto")])
        is_on = self._toggle(f"label {name}") != (name == "auto")
        self.github.set_labelled(subject, name, is_on, self.github.now)

    def close(self):
        if not self.issue.closed:
            self.github.close(self.issue, reason="NOT_PLANNED")
            self.github.move(self.issue, self.dice.choice(["Done", "In Review"]))
            self.stops.add("closed")

    def move(self):
        if not self.issue.closed:
            away = self.dice.choice(["Backlog", "In Progress"])
            self.github.move(self.issue, away if self._toggle("moved") else "In Review")

    def push(self):
        if not self.pull.is_in_merge_queue:
            self.github.branch(self.pull.head_ref_name)
            self.stops -= {"turned off", "thrown out", "failing"}
            self.throw_outs = 0
            self.report("PENDING")

    def turn_off(self):
        if self.armed_by:
            self.github.disarm(self.pull)
            self.armed_by = None
            self.stops.add("turned off")

    def arm(self):
        if not self.armed_by and self.ci == "PENDING":
            self.github.arm(self.pull)
            self.armed_by = "owner"

    def namesake(self):
        """The required check fails, and another app's check of the same name passes."""
        self.report("FAILURE")
        self.github.advance("1m")
        self.github.check(self.pull, "test", app="other")
        self.stops.add("failing")

    def bury(self):
        """More than a page of everything."""
        for _ in range(101):
            self.github.review_comment(self.pull, "Done.", author="worker")
            self.github.comment(self.dice.choice([self.pull, self.pull, self.issue]), "Still here.", author="worker")

    def github_goes_on(self, *, is_kind):
        """Checks end and the queue moves, so that whatever is armed may land."""
        if self.pull.is_in_merge_queue:
            if is_kind or self.dice.random() < 0.15:
                self.github.merge(self.pull)
            else:
                self.github.throw_out(self.pull)
                self.armed_by, self.throw_outs = None, self.throw_outs + 1
                self.stops |= {"thrown out"} if self.throw_outs >= 3 else set()
        elif self.ci == "PENDING" and (is_kind or self.dice.random() < (0.5 if merging.has_queue(self.pull) else 0.15)):
            self.report("SUCCESS")

    def _toggle(self, stop):
        self.stops ^= {stop}
        return stop in self.stops

    def _say(self, place, text, author):
        way = "comment" if place == "issue" else self.dice.choice(["comment", "review", "line", "reply"])
        if way == "comment":
            self.github.comment(getattr(self, place), text, author=author)
        elif way == "review":
            self.github.review(self.pull, "COMMENTED", body=text, author=author)
        else:
            thread = self.dice.choice(self.pull.review_threads or [None]) if way == "reply" else None
            self.github.review_comment(self.pull, text, thread=thread, author=author, resolved=self.dice.random() < 0.3)

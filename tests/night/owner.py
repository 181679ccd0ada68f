"""The owner, who reads the sweep's JSON and does only what it asks."""

from collections import defaultdict

ANSWER = "Use the second format."
QUESTION = "needs-decision"


class Owner:
    """`acts` are by issue or machine. `surprises` are requests that the night gave no cause for."""

    def __init__(self, stage):
        self.stage, self.github = stage, stage.github
        self.acts, self.surprises = defaultdict(list), []
        self.failing, self.machines = {}, set()

    def read(self, report):
        """Every page is judged, though the owner acts on few."""
        for thing in things(report):
            if thing["kind"] == "machine":
                self.machines.add(thing["machine"])
            elif thing["kind"] not in ("merge", "question", "nothing"):
                self._surprise(thing)
            elif thing["kind"] == "question" and "no worker takes it" in thing["summary"]:
                self.failing[thing["issue"]] = thing["summary"]

    def act(self, report):
        for thing in things(report):
            with self.github.api_lock:
                if (do := getattr(self, f"_{thing['kind']}", None)) and (act := do(thing["issue"], thing)):
                    self.acts[thing["issue"]].append(act)

    def give_up(self, issue):
        with self.github.api_lock:
            self.github.close(issue, reason="NOT_PLANNED")
        self.acts[issue].append("close")

    def _merge(self, issue, thing):
        if not self.stage.pulls.is_sound(issue, thing["head"]) or any(
            r.is_held for r in self.stage.runs_of(issue) if r.is_alive
        ):
            self._surprise(thing)
        return "merge" if self.stage.pulls.squash(issue, thing["head"]) else "merge, refused"

    def _question(self, issue, _thing):
        if self.stage.kinds[issue] == "hopeless":
            return None
        self.github.comment(issue, ANSWER)
        self.github.unlabel(issue, QUESTION)
        return "answer"

    def _orphaned(self, issue, _thing):
        self.github.move(issue, "Ready")
        return "move to Ready"

    def _surprise(self, thing):
        # No worker adopts an open pull request unasked, so a mishap in the middle of mending one costs a move.
        if thing["kind"] == "orphaned" and any(f"{name} last beat" in thing["summary"] for name in self.machines):
            return
        # The threshold is on the fake's clock, which can outrun --stall, so a page may rightly name a hung agent.
        if thing["kind"] == "stuck" and self.stage.kinds[thing["issue"]] == "hangs" and "hung" in thing["summary"]:
            return
        if all(each[:2] != (thing["kind"], thing["issue"]) for each in self.surprises):
            self.surprises.append((thing["kind"], thing["issue"], thing["summary"]))


def things(report):
    return [thing for thing in (report["next"], *report["waiting"]) if thing]

"""What `work` records: runs, ended claims and the presence of workers."""

from reconciler.model.ref_format import ended_claim_record
from reconciler.model.runs import VERSION, Ending, Presence, Run, Sighting, Task, record_message


class RunBuilders:
    def run(self, number, machine, *, began, ended=None, task="new", branch=None, login="worker", pull=None, **end):
        """Record a run under the issue's present claim. With `ended`, an age, it handed over unless `end` differs.

        `end` holds fields of the ending, and `pushed`.
        """
        start, branch = self.ago(began), branch or f"issue-{number}"
        tip = self.repo.git.ref(f"refs/heads/{branch}") or "1" * 40
        before = "0" * 40 if end.pop("pushed", True) else tip
        end = {"exit": 0, "saw": Sighting.OPEN_PULL, "tip": tip} | end
        record = Run(
            v=VERSION, id=f"{start:%Y%m%d-%H%M%S}", issue=number, machine=machine, actor="flow", task=Task(task),
            claim=self.repo.git.ref(f"refs/claims/issue-{number}") or "0" * 40, start=start, branch=branch, login=login,
            tip=before, pull=pull, head=pull and before, end=ended and Ending(at=self.ago(ended), **end),
        )  # fmt: skip
        self.ref(record.ref, record_message(record))
        return record

    def end_claim(self, run):
        return self.ref(f"refs/claims/issue-{run.issue}", ended_claim_record(run, 4242, run.id))

    def worker(self, machine, state="busy", *, age="1m", poll=300, why=None):
        record = Presence(v=VERSION, machine=machine, actor="flow", at=self.ago(age), state=state, poll=poll, why=why)
        return self.ref(record.ref, record_message(record))

"""One run of `work`, request by request. The product decides everything; this only carries it out."""

from contextlib import suppress

from msgspec.structs import replace

from reconciler.evidence.board import OPEN_PULLS
from reconciler.evidence.issue import IssueEvidence
from reconciler.model.cards import Placement
from reconciler.model.issues import Issue
from reconciler.model.plan import SetStatus
from reconciler.model.ref_format import CLAIMS, LANES, ended_claim_record, record
from reconciler.model.runs import Ending, record_message
from reconciler.model.snapshot import Need
from reconciler.rules.queue import Offer, offer
from reconciler.rules.returned import returned_job
from reconciler.sweep.reading import look_again, read_and_decide
from reconciler.worker import decisions
from reconciler.worker.decisions import Fate
from reconciler.worker.process import policy
from reconciler.worker.process.policy import BeatBegan, BeatResult, Limits, Passed, Probed
from tests.fake.memory.hub import IN_PROGRESS, IN_REVIEW
from tests.simulation.runs.agent import agent
from tests.simulation.runs.timeline import HOUR, MINUTE
from tests.simulation.runs.truth import THRESHOLD, Act, Attempt

EVERY = 10 * MINUTE
IN_A_LOOP, ON_ITS_OWN = Limits(EVERY, THRESHOLD, timeout=4 * HOUR, stall=HOUR), Limits(EVERY, THRESHOLD)


def decide(world, rule, board=None):
    decision, _ = read_and_decide(world, board or world.board(), lambda board: board.attempt(rule, board))
    return decision


def about(world, number, rule):
    return decide(world, lambda board: rule(IssueEvidence(board, world.cards[number])))


class Job:
    """Each `yield` is a moment at which its machine can die or fall asleep, and others can act."""

    def __init__(self, worker, offer, is_named=False):
        """Reads as a rule does."""
        self.worker, self.world, self.host = worker, worker.world, worker.host
        self.offer, self.is_named, self.task = offer, is_named, worker.world.tasks[offer.number]
        self.claim_ref, self.lane_ref = f"{CLAIMS}issue-{offer.number}", f"{LANES}{self.host.name}/{offer.number}"
        self.run, self.attempt = decisions.run_for(offer, worker.taker, "draft", "", self.world.now), None
        self.replaced = None
        self.tips_before = {branch.sha for branch in offer.issue.branches}

    def claim(self):
        """One push, by compare-and-swap."""
        world, issue, taker = self.world, self.offer.issue, self.worker.taker
        expected = self.offer.replaces or (issue.claim.sha if issue.claim else None)
        if self.worker.is_cut_off or world.sha_of(self.claim_ref) != expected:
            return False
        # An adoption also has a lease on the holder's lane ref, so it fails if that has beaten since the read.
        if any(world.sha_of(lane.ref) != lane.sha for lane in issue.refs.lanes_by_issue.get(issue.number, [])):
            return False
        self.replaced = world.refs.get(self.claim_ref)
        if issue.claim:
            world.refs.pop(f"{LANES}{issue.claim.machine}/{issue.number}", None)
        if self.offer.replaces or not expected:
            message = record("claim", issue=issue.number, machine=taker.machine, actor=taker.actor, ts=world.now)
            world.push(self.claim_ref, message)
        self.run = replace(self.run, id=f"r{world.serial()}", claim=world.sha_of(self.claim_ref), start=world.now)
        world.push(self.run.ref, record_message(self.run)).lane("0s", issue.number, self.host.name, EVERY)
        self.attempt = Attempt(self.task, self.host, world.time.now, seen_at=world.time.now)
        self.task.attempts.append(self.attempt)
        world.note(self.host.name, "claims", self.task)
        world.judge.claimed(self.attempt)
        return True

    def work(self):
        yield self.worker.request()
        writes = self._writes_to_start()
        for write in writes or ():
            yield self.worker.request()
            if not self._send(write) and isinstance(write, SetStatus):
                writes = None
                break
        yield self.worker.request()
        if writes is None:
            return self._take_back()
        first = self._beat()
        if first in (BeatResult.LOST, BeatResult.GONE):
            self._ended(None, "claim-lost", was_cut_off=False)
        elif first is BeatResult.FAILED and self.world.time.now - self.attempt.seen_at > MINUTE:
            # After a suspend, the claim is no longer sign enough that the issue is ours.
            self._ended(None, "no-beat", was_cut_off=True)
        else:
            self._ended(*(yield from self._watch(first)))
        yield self.worker.request()
        return (yield from self.finish())

    def _writes_to_start(self):
        """None unless it is still on offer, by the refs as they were before the claim and the card as it is now."""

        def writes(board):
            issue = IssueEvidence(board, self.world.cards[self.task.number])
            offered = decisions.named_offer(issue, self.worker.taker) if self.is_named else offer(issue)
            is_same = isinstance(offered, Offer) and (offered.pull and offered.pull.number) == self.run.pull
            return decisions.writes_to_start(issue, self.run.login) if is_same else None

        needs = [*(Need(kind, self.task.number) for kind in (Placement, Issue)), OPEN_PULLS]
        board = look_again(self.world, self.offer.issue.board, needs)
        return decide(self.world, writes, board) if self.world.is_api_up else None

    def _take_back(self):
        """No agent was started, so the record goes and the claim is again what it was."""
        world = self.world
        if self.worker.is_cut_off:
            return self._ended(None, "no-beat", was_cut_off=True)
        if self._is_ours:
            del world.refs[self.claim_ref], world.refs[self.lane_ref]
            world.refs |= {self.claim_ref: self.replaced} if self.replaced else {}
        del world.refs[self.run.ref]
        self.task.attempts.remove(self.attempt)
        self.attempt.is_recorded = True
        return world.note(self.host.name, "takes its claim back", self.task)

    @property
    def _is_ours(self):
        return self.world.sha_of(self.claim_ref) == self.run.claim

    def _send(self, write):
        if self.world.is_api_up:
            self.world.send(write)
            self.task.stirred_at = self.world.time.now
        return self.world.is_api_up

    def _beat(self):
        if self.worker.is_cut_off:
            return BeatResult.FAILED
        if not self._is_ours:
            return BeatResult.LOST if self.claim_ref in self.world.refs else BeatResult.GONE
        self.world.beat("0s", self.task.number, self.host.name).lane("0s", self.task.number, self.host.name, EVERY)
        self.attempt.seen_at = self.world.time.now
        return BeatResult.LANDED

    def _look(self):
        """The look at the board that follows a beat. It finds nothing while the card is where a run leaves it."""
        world, number = self.world, self.task.number
        if not world.is_api_up or (self.task.is_open and world.cards[number].column in (IN_PROGRESS, IN_REVIEW)):
            return None
        stop, job = about(world, number, lambda issue: (decisions.board_stop(issue), returned_job(issue)))
        for write in job.writes if job else ():
            world.send(write)
        return stop

    def _watch(self, first_beat):
        """Gives the exit code, who stopped the agent, and whether pushes were failing."""
        time, attempt = self.world.time, self.attempt
        limits = IN_A_LOOP if self.host.is_loop and not self.is_named else ON_ITS_OWN
        state = policy.at_start(limits, has_beaten=first_beat is BeatResult.LANDED)
        steps, acts_at, ticked_at = agent(self.worker, attempt, self.run), 0, time.now - (wait := 0)
        attempt.is_alive = True
        while True:
            state = policy.after(state, Passed(wait, time.now - ticked_at - wait), limits)
            state, stop = policy.after(state, Probed(attempt.act is not Act.HANG), limits), attempt.order
            if policy.should_beat(state):
                state = policy.after(policy.after(state, BeatBegan(), limits), result := self._beat(), limits)
                stop = stop or (self._look() if result is BeatResult.LANDED else None)
            if stop := stop or policy.reason_to_stop(state, limits):
                return 130, stop, policy.pushes_are_failing(state)
            self.world.judge.is_running(attempt)
            if state.now >= acts_at:
                try:
                    acts_at = state.now + next(steps)
                except StopIteration as ended:
                    return ended.value, None, policy.pushes_are_failing(state)
            # A failed beat is tried again within seconds, but nothing here changes that fast.
            is_patient = state.is_failing and state.woke_at is None
            wait = min(acts_at - state.now, EVERY / 2 if is_patient else state.beat_due - state.now)
            wait, ticked_at = max(1, int(wait)), time.now
            yield wait

    def _ended(self, code, stopped_by, was_cut_off):
        attempt = self.attempt
        attempt.is_alive = False
        if stopped_by and stopped_by not in ("timeout", "stall") and attempt.act is not Act.HANG:
            attempt.fault, attempt.ended_well = "stop", False
        end = Ending(at=self.world.now, exit=code, stopped_by=stopped_by, was_cut_off=was_cut_off)
        self.run = replace(self.run, end=end)
        self.world.note(self.host.name, f"agent ends {code} {stopped_by or ''}", self.task)

    def finish(self, *, is_late=False):
        """If the end cannot be pushed it stays on disk, for the machine's next poll."""
        world = self.world
        if self.run.end is None:
            self.run, self.is_named = replace(self.run, end=Ending(at=world.now, stopped_by="died")), False
        if self._cannot_push():
            return
        done = about(world, self.task.number, lambda issue: self._conclusion(issue, is_late))
        for write in done.writes if self._is_ours else ():
            yield self.worker.request()
            self._send(write)
        self.run = (
            replace(done.run, end=replace(done.run.end, at=world.now)) if done.writes and not is_late else done.run
        )
        yield self.worker.request()
        if not self._cannot_push():
            self._push_the_end(done.fate)

    def _cannot_push(self):
        if self.worker.is_cut_off:
            self.run = replace(self.run, end=replace(self.run.end, was_cut_off=True))
        return self.worker.is_cut_off

    def _conclusion(self, issue, is_late):
        run = self.run
        seen = issue if self.world.is_api_up and (is_late or run.end.stopped_by != "signal") else None
        if run.end.tip is None and (self._is_ours or not is_late):
            run = replace(run, end=replace(run.end, tip=decisions.tip_after(run, issue.refs, self.tips_before, seen)))
        return decisions.conclusion(run, seen, is_named=self.is_named, is_late=is_late)

    @property
    def is_beyond_ending(self):
        """A dead run whose claim has passed on is left as it is."""
        return self.run.end is None and not self._is_ours

    def _push_the_end(self, fate):
        world = self.world
        world.push(self.run.ref, record_message(self.run))
        if self._is_ours:
            with suppress(KeyError):
                del world.refs[self.lane_ref]
            if fate is Fate.RELEASED:
                del world.refs[self.claim_ref]
            elif fate is Fate.ENDED:
                world.push(self.claim_ref, ended_claim_record(self.run, 1, "nonce"))
            else:
                world.lane("0s", self.task.number, self.host.name)
        self.attempt.is_recorded, self.attempt.seen_at = True, world.time.now
        self.attempt.was_shelved = self.task.is_shelved
        world.note(self.host.name, f"records {self.run.outcome()}, claim {fate}", self.task)

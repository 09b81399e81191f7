"""The whole server in memory, with a clock that a test moves."""

import time

from chalicelib.core import chance, clock, memo, settings
from chalicelib.core.work import transact
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import BURNED, Move, Reason, wallet
from chalicelib.ledger.audit import audit
from chalicelib.local.cloud import LocalCloud
from chalicelib.local.cloud.faults import Faults
from chalicelib.local.events import Lambdas
from tests.support.client import Client
from tests.support.operator import Operator
from tests.support.permissions import Calls
from tests.support.player import Player

# 12:00 UTC on Friday 25 December 2026.
START = 1_798_200_000
_ARRANGED = Reason("test", paid="Arranged by a test", received="Arranged by a test")


class Town:
    def __init__(self, data=None):
        self.now = START
        clock.use(lambda: self.now)
        self.cloud = LocalCloud(data)
        self.cloud.skips_signing = True
        self.cloud.install()
        self.aws_calls = Calls()
        self.calm()
        self.lambdas = Lambdas()
        self.visitor = Client(self)
        # Off, no queue message or tick arrives until the test calls `tick`.
        self.timers = True
        self.expects_faults = False

    def close(self):
        """Every test ends with the books checked, no task failed, and no call that IAM denies."""
        try:
            self.calm()
            assert self.aws_calls.denied() == [], "Allow these in infra/permissions.yaml"
            if not self.expects_faults:
                assert self.lambdas.failed_messages == []
                books = audit()
                assert books.faults == []
                assert books.minted - books.burned == books.held
        finally:
            self.cloud.close()
            clock.use(time.time)

    def calm(self):
        vars(self.cloud.faults).update(vars(Faults(watchers=[self.aws_calls.record])))

    def player(self, name, **changes):
        return Player(self, name, **changes)

    hunter = player

    def operator(self, name="root"):
        return Operator(self, name)

    def ghost(self, name):
        ghost = self.player(name)
        assert ghost.stake().ok
        return ghost

    @property
    def round(self):
        return clock.round_at(self.now)

    @property
    def public(self):
        return self.visitor.get("/api/town").ok

    @property
    def pool(self):
        return self.public["pool"]

    @property
    def mails(self):
        return list(self.cloud.outbox.mails)

    def after_request(self):
        if self.timers:
            self.lambdas.run_due(self.cloud)

    def wait(self, seconds=0, minutes=0, hours=0, days=0):
        before = self.now
        self.now += seconds + 60 * minutes + 3600 * hours + 86400 * days
        if not self.timers:
            return
        self.lambdas.run_due(self.cloud)
        if before // 60 != self.now // 60:
            self.tick()
        if clock.day_at(before) != clock.day_at(self.now):
            self.lambdas.daily()
            self.lambdas.run_due(self.cloud)

    def tick(self):
        self.lambdas.minute()
        self.lambdas.run_due(self.cloud)

    def start_hunt(self):
        if self.now % 3600 < 120:
            self.wait(seconds=120 - self.now % 3600)

    def end_hour(self, seconds_before=0):
        self.wait(seconds=3600 - self.now % 3600 - seconds_before)

    def configure(self, group, **values):
        """Change settings as an operator would. Those of a round apply from the next one."""
        transact(lambda work: settings.change(work, group, values))

    def set_parameters(self, **values):
        self.cloud.parameters.update(values)
        memo.forget_all()

    def set_mint(self, player, amount):
        def decide(work):
            ledger.reward(work, f"test/{chance.new_id()}", player.id, amount + 1, _ARRANGED)
            extra = ledger.purse(work, player.id).amount - amount
            burn = Move(wallet(player.id), BURNED, extra, _ARRANGED)
            ledger.post(work, f"test/{chance.new_id()}", burn)

        transact(decide)

    def before_next_commit(self, interruption):
        """Let something else happen between a request's reads and its commit."""

        def watch(request):
            if request.operation == "TransactWriteItems":
                self.cloud.faults.watchers.remove(watch)
                interruption()

        self.cloud.faults.watchers.append(watch)

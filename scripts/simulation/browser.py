"""A client on a bad connection. It resends with the same key, as the real one does."""

import json
import random
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from simulation.hosting import Hosting
from simulation.promises import Action, Effect, Json, Reply, under_way
from simulation.scheduler import Scheduler

_TRIES = 4
# These come before the app looks for an earlier answer, so they say nothing of an earlier try.
_TURNED_AWAY = (401, 403, 429)
_NO_ANSWER = Reply(504, None)


@dataclass
class Traffic:
    """Writes, by how they ended for the player, and reads."""

    outcomes: Counter[str] = field(default_factory=Counter)
    refusals: Counter[str] = field(default_factory=Counter)
    reads: int = 0

    @property
    def actions(self) -> int:
        return self.outcomes.total()


@dataclass
class Network:
    scheduler: Scheduler
    hosting: Hosting
    dice: random.Random
    traffic: Traffic = field(default_factory=Traffic)


class Browser:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._address = f"2001:db8:{network.dice.getrandbits(16):x}:1::1"
        self._cookies: dict[str, str] = {}

    def get(self, path: str) -> Json:
        return self.read(path).ok

    def read(self, path: str) -> Reply:
        self._network.traffic.reads += 1
        return self._send_until_answered("GET", path, {}, b"")

    def post(self, path: str, body: Json = None, effect: Effect | None = None) -> Json:
        return self.write("POST", path, body, effect).ok

    def write(
        self, method: str, path: str, body: Json = None, effect: Effect | None = None
    ) -> Reply:
        network = self._network
        action = Action(f"{method} {path} {body}", effect)
        headers = {"idempotency-key": network.dice.randbytes(8).hex()}

        def send() -> None:
            outside = under_way.set(action)
            raw = json.dumps(body or {}).encode()
            action.replies.append(self._send_until_answered(method, path, headers, raw))
            under_way.reset(outside)

        if network.hosting.strikes("doubled_requests"):
            network.scheduler.together(send, send)
        else:
            send()
        statuses = [reply.status for reply in action.replies]
        action.check(is_refused=all(_is_refusal(status) for status in statuses))
        best = min(action.replies, key=lambda reply: reply.status)
        outcome = {2: "acknowledged", 4: "refused", 5: "unanswered"}[best.status // 100]
        network.traffic.outcomes[outcome] += 1
        if outcome == "refused":
            network.traffic.refusals[best.body["error"]["code"]] += 1
        return best

    def deliver(self, path: str, headers: dict[str, str], raw: bytes) -> None:
        """Send a webhook, which carries no key."""
        self._send_until_answered("POST", path, headers, raw)

    def _send_until_answered(
        self, method: str, path: str, headers: dict[str, str], raw: bytes
    ) -> Reply:
        for attempt in range(_TRIES):
            self._network.scheduler.sleep(attempt / 2)
            reply = self._send(method, path, headers, raw)
            if reply.status < 500:
                break
        return reply

    def _send(self, method: str, path: str, headers: dict[str, str], raw: bytes) -> Reply:
        hosting = self._network.hosting
        sent = headers | {"cookie": "; ".join(self._cookies.values())}
        answer = hosting.invoke(
            partial(hosting.lambdas.http, method, path, {}, sent, raw, self._address)
        )
        if answer is None or hosting.strikes("lost_responses"):
            return _NO_ANSWER
        for name, value in answer.headers:
            if name == "Set-Cookie":
                self._cookies[value.partition("=")[0]] = value.partition(";")[0]
        return Reply(answer.status, json.loads(answer.body))


def _is_refusal(status: int) -> bool:
    return 400 <= status < 500 and status not in _TURNED_AWAY

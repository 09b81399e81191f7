"""Request-rate limits. The game's own caps belong to its rules, not here."""

from dataclasses import dataclass
from itertools import count

from pynamodb.expressions.update import Action

from chalicelib.core import clock, environment, parameters, table
from chalicelib.core.errors import Refusal
from chalicelib.core.items import Item, Whole
from chalicelib.core.memo import Memo

# Far above what a person can tap. Counted by each process, so it costs no round trip.
CALLS_A_MINUTE = 600

_recent_calls: Memo["count[int]"] = Memo(seconds=clock.MINUTE)


class RateCount(Item, discriminator="rate"):
    calls = Whole(default=0)


@dataclass(frozen=True)
class Limit:
    """So many calls in each window, for each signed-in caller or else each address."""

    name: str
    calls: int
    seconds: int

    def spend(self, who: str) -> None:
        if environment.is_testing():
            return
        window = clock.now() // self.seconds
        # Signed, so that the table keeps no one's address.
        key = RateCount.at(f"rate#{parameters.sign(self.name, who)[:32]}", str(window))
        ends_at = (window + 1) * self.seconds
        actions: list[Action] = [RateCount.calls.add(1), RateCount.kind.set(RateCount)]
        actions.append(RateCount.expires_at.set(ends_at))
        request = key.new().get_update_kwargs_from_instance(actions) | {"TableName": table.name()}
        reply = table.call("update_item", ReturnValues="UPDATED_NEW", **request)
        if int(reply["Attributes"]["calls"]["N"]) > self.calls:
            raise _slow_down(ends_at - clock.now())


def brake(caller_id: str) -> None:
    if environment.is_testing():
        return
    if next(_recent_calls.get(caller_id, count)) >= CALLS_A_MINUTE:
        raise _slow_down(clock.MINUTE)


def _slow_down(seconds: int) -> Refusal:
    minutes = -(-seconds // clock.MINUTE)
    wait = "a minute" if minutes <= 1 else f"{minutes} minutes"
    return Refusal("slow_down", f"That is too many tries. Please wait {wait}.", 429)

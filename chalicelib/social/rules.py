from typing import Literal

from chalicelib.core.errors import Refusal
from chalicelib.core.settings import Settings, setting

Greeting = Literal["hug", "handshake"]
GiftKind = Literal["hug", "handshake", "gift", "spray"]


class SocialRules(Settings, group="social"):
    hugs_per_day: int = setting(30, "The hugs and handshakes that a player gives a day.", 0, 500)
    hugs_pair_per_day: int = setting(3, "How many of them can go to one person.", 0, 100)
    gift_days: int = setting(30, "How long My gifts lists something.", 1, 365)
    most_friends: int = setting(100, "The friends that a player can have.", 1, 300)
    most_requests: int = setting(50, "Unanswered friend requests, sent or received.", 1, 200)
    most_blocks: int = setting(500, "The players that one player can block.", 1, 2000)
    people_listed: int = setting(200, "The latest arrivals on the People list.", 10, 500)


def greetings_left(given: dict[str, int], to: str, rules: SocialRules) -> int:
    """How many more hugs and handshakes can go to one person today."""
    in_all = rules.hugs_per_day - sum(given.values())
    return max(min(in_all, rules.hugs_pair_per_day - given.get(to, 0)), 0)


def require_greeting_left(given: dict[str, int], to: str, rules: SocialRules) -> None:
    if sum(given.values()) >= rules.hugs_per_day:
        message = f"That is all {rules.hugs_per_day} of today's hugs and handshakes."
        raise Refusal("hug_cap", message)
    if not greetings_left(given, to, rules):
        message = f"You can greet one person {rules.hugs_pair_per_day} times a day."
        raise Refusal("hug_pair_cap", message)

from pynamodb.attributes import BooleanAttribute

from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.jobs.questions import Question
from chalicelib.jobs.rules import Shift
from chalicelib.places.models import Place


class Employment(Item, discriminator="employment"):
    shift = Packed(Shift, null=True)
    last_shift = Packed(Shift, null=True)
    day = Whole(default=0)
    minutes_that_day = Whole(default=0)
    skill_minutes = Packed(dict[str, int], default=dict)

    @classmethod
    def key(cls, player_id: str) -> Key["Employment"]:
        return cls.at(f"player#{player_id}", "employment")

    def minutes_on(self, day: int) -> int:
        return self.minutes_that_day if self.day >= day else 0


class Interview(Item, discriminator="interview"):
    """One for each player and place, so that walking out does not bring easier questions."""

    place = Packed(Place)
    questions = Packed(tuple[Question, ...])
    # Kept apart from the questions, which are all that a player is ever sent.
    answers = Packed(tuple[int, ...])
    passed = BooleanAttribute(null=True)

    @classmethod
    def key(cls, player_id: str, round_number: int, tile: int) -> Key["Interview"]:
        interviews = cls.of_round(player_id, round_number)
        return cls.at(interviews.pk, f"{interviews.sk}{tile}")

    @classmethod
    def of_round(cls, player_id: str, round_number: int) -> Key["Interview"]:
        """The start of the key of every interview in one town."""
        return cls.at(f"player#{player_id}", f"interview#{round_number}#")

"""The prize counter, where credits buy things that are only for show."""

from typing import Literal

from chalicelib.arcade.models import PosterThemes
from chalicelib.arcade.rules import ArcadeRules
from chalicelib.core import errors
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import CREDITS_BURNED, Move, Reason, credits_of
from chalicelib.social import wardrobe

SPENT = Reason("arcade_prize", paid="{about}, from the prize counter")

_POSTER_THEMES = {"neon": "Neon", "gilded": "Gilded"}


class ArcadePrize(Schema):
    id: str
    name: str
    kind: Literal["poster_theme", "outfit", "house_style"]
    credits: int


class OwnedPrizes(Schema):
    owned: list[str]
    # Those of `owned` that dress a Spare Change poster.
    poster_themes: list[str]


def on_offer() -> list[ArcadePrize]:
    rules = ArcadeRules.current()
    price = {"outfit": rules.outfit_credits, "house_style": rules.house_style_credits}
    themes = [
        ArcadePrize(id=theme, name=name, kind="poster_theme", credits=rules.poster_theme_credits)
        for theme, name in _POSTER_THEMES.items()
    ]
    return themes + [
        ArcadePrize(id=item.id, name=item.name, kind=item.kind, credits=price[item.kind])
        for item in wardrobe.PREMIUM.values()
    ]


def owned(work: Work, player_id: str) -> OwnedPrizes:
    work.want(wardrobe.Wardrobe.key(player_id))
    themes = work.get_or_new(PosterThemes.key(player_id)).owned
    everything = themes | wardrobe.owned(work, player_id)
    return OwnedPrizes(owned=sorted(everything), poster_themes=sorted(themes))


def buy(work: Work, player_id: str, prize_id: str) -> None:
    prize = next((prize for prize in on_offer() if prize.id == prize_id), None)
    if prize is None:
        raise errors.not_found("prize")
    if prize.id in owned(work, player_id).owned:
        raise Refusal("already_owned", "You have that already.")
    held = ledger.balance(work, credits_of(player_id))
    if held < prize.credits:
        message = f"That costs {prize.credits:,} credits, and you have {held:,}."
        raise Refusal("not_enough_credits", message)
    if prize.kind == "poster_theme":
        themes = work.get_or_new(PosterThemes.key(player_id))
        themes.owned |= {prize.id}
        work.save(themes)
    else:
        wardrobe.unlock(work, player_id, prize.id)
    move = Move(credits_of(player_id), CREDITS_BURNED, prize.credits, SPENT, prize.name)
    ledger.post(work, f"arcade-prize/{player_id}/{prize.id}", move)

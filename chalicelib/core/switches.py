"""Switches with which an operator stops part of the game at once."""

from chalicelib.core.errors import Refusal
from chalicelib.core.settings import Settings, setting


class Switches(Settings, group="switches"):
    sign_ups: bool = setting(True, "New players can make accounts.")
    duels: bool = setting(True, "Ghosts can stake and hunters can start duels.")
    gifts: bool = setting(True, "Players can give and spray mint.")
    chat: bool = setting(True, "Players can send messages and voice notes.")
    bets: bool = setting(True, "Players can bet on matches.")
    ads: bool = setting(True, "Ads can be booked, shown and tapped.")


def require(is_on: bool, what: str) -> None:
    if not is_on:
        raise Refusal("paused", f"{what} are paused for now. Please try again later.", 403)

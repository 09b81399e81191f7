"""The parts of the public API's replies that the demo reads, as any outside script would."""

from typing import Literal

from pydantic import BaseModel


class Light(BaseModel):
    id: str
    state: Literal["free", "duel", "golden"]


class Rules(BaseModel):
    stake: int
    duel_fee: int


class Town(BaseModel):
    round: int
    phase: Literal["join", "hunt"]
    now: int
    hunt_at: int
    ends_at: int
    ghosts: list[Light]
    rules: Rules


class Side(BaseModel):
    id: str


class Duel(BaseModel):
    id: str
    you: Literal["ghost", "hunter"]
    state: Literal["waiting", "playing", "done", "called_off"]
    turn: int
    ghost: Side
    hunter: Side
    your_throw: str | None
    they_threw: bool

    @property
    def is_live(self) -> bool:
        return self.state in ("waiting", "playing")

    @property
    def opponent_id(self) -> str:
        return self.hunter.id if self.you == "ghost" else self.ghost.id


class Play(BaseModel):
    duel: Duel | None


class Me(BaseModel):
    id: str
    mint: int
    play: Play

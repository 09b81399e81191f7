"""Ludo. A six starts a token and rolls again, but a third in a row loses the turn.

Two tokens together block the track, nobody is knocked off a start or a star, and home takes an
exact roll.
"""

from random import Random

from chalicelib.tables.rules.contract import (
    OpenGame,
    Strength,
    TableOutcome,
    TableState,
    replaced,
    won,
)

# A token's place is its steps from its own start.
YARD, LAST_ON_TRACK, HOME = -1, 50, 56
_TRACK = 52
_SAFE = {13 * corner + steps for corner in range(4) for steps in (0, 8)}


class LudoBoard(TableState):
    tokens: tuple[tuple[int, ...], ...]
    corners: tuple[int, ...]
    die: int | None = None
    # The die is rolled, and the mover must pick a token.
    choosing: bool = False
    sixes: int = 0
    # The seat and the token that moved last.
    last: tuple[int, int] | None = None

    def square(self, seat: int, place: int) -> int | None:
        """Where a place is on the shared track, if it is on it."""
        return (13 * self.corners[seat] + place) % _TRACK if 0 <= place <= LAST_ON_TRACK else None

    def rivals_on(self, place: int) -> list[tuple[int, int]]:
        """The other seats' tokens on the square of one of the mover's places."""
        square = self.square(self.seat, place)
        if square is None or square in _SAFE:
            return []
        return [
            (seat, token)
            for seat, places in enumerate(self.tokens)
            for token, theirs in enumerate(places)
            if seat != self.seat and self.square(seat, theirs) == square
        ]


class Ludo(OpenGame[LudoBoard]):
    state_type = LudoBoard

    def setup(self, seats: int, dice: Random) -> LudoBoard:
        corners = (0, 2) if seats == 2 else tuple(range(seats))
        return LudoBoard(tokens=((YARD,) * 4,) * seats, corners=corners)

    def moves(self, state: LudoBoard) -> list[str]:
        return [str(token) for token in _landings(state)] if state.choosing else ["roll"]

    def apply(self, state: LudoBoard, move: str, dice: Random) -> LudoBoard:
        if move != "roll":
            return _advance(state, int(move))
        die = dice.randint(1, 6)
        state = state.but(die=die, sixes=state.sixes + 1 if die == 6 else 0)
        landings = _landings(state)
        if state.sixes == 3 or not landings:
            return _next_roll(state)
        # With nothing to choose between, the token moves by itself.
        if len(set(landings.values())) == 1:
            return _advance(state, min(landings))
        return state.but(choosing=True)

    def tell(self, before: LudoBoard, move: str, after: LudoBoard) -> str:
        changed = sum(old != new for old, new in zip(before.tokens, after.tokens, strict=True))
        if changed > 1:
            return f"knocked a token back with a {after.die}"
        if move != "roll":
            return f"moved {after.die}"
        return f"rolled {after.die}" + ("" if changed or after.choosing else ", and cannot move")

    def result(self, state: LudoBoard) -> TableOutcome | None:
        for seat, places in enumerate(state.tokens):
            if min(places) == HOME:
                return won(seat, "All four tokens are home")
        return None

    def choose(self, view: LudoBoard, moves: list[str], strength: Strength, dice: Random) -> str:
        if not view.choosing:
            return "roll"
        landings = _landings(view)

        def appeal(token: int) -> tuple[bool, bool, bool, int]:
            place = landings[token]
            is_safe = view.square(view.seat, place) in (None, *_SAFE)
            return bool(view.rivals_on(place)), place == 0, is_safe, place

        return str(max(landings, key=appeal))


def _landings(state: LudoBoard) -> dict[int, int]:
    """Where the die would take each token that can move."""
    die, landings = state.die or 0, {}
    for token, place in enumerate(state.tokens[state.seat]):
        if place == YARD:
            if die == 6:
                landings[token] = 0
        elif place + die <= HOME:
            ahead = range(place + 1, place + die + 1)
            if all(len(state.rivals_on(step)) < 2 for step in ahead):
                landings[token] = place + die
    return landings


def _advance(state: LudoBoard, token: int) -> LudoBoard:
    place = _landings(state)[token]
    tokens = replaced(state.tokens, state.seat, replaced(state.tokens[state.seat], token, place))
    for seat, knocked in state.rivals_on(place):
        tokens = replaced(tokens, seat, replaced(tokens[seat], knocked, YARD))
    return _next_roll(state.but(tokens=tokens, last=(state.seat, token)))


def _next_roll(state: LudoBoard) -> LudoBoard:
    if state.sixes in (1, 2):
        return state.but(choosing=False)
    return state.but(choosing=False, sixes=0, seat=(state.seat + 1) % len(state.tokens))


RULES = Ludo()

"""Ludo. A six starts a token and rolls again, but a third in a row loses the turn.

Two tokens together block the track, nobody is knocked off a start or a star, and home takes an
exact roll.
"""

from random import Random

from chalicelib.tables.rules.contract import (
    OpenGame,
    TableOutcome,
    TableState,
    Told,
    replaced,
    won,
)

# A token's place is its steps from its own start.
YARD, LAST_ON_TRACK, HOME = -1, 50, 56
TRACK = 52
SAFE = {13 * corner + steps for corner in range(4) for steps in (0, 8)}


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
        return (13 * self.corners[seat] + place) % TRACK if 0 <= place <= LAST_ON_TRACK else None

    def rivals_on(self, place: int) -> list[tuple[int, int]]:
        """The other seats' tokens on the square of one of the mover's places."""
        square = self.square(self.seat, place)
        if square is None or square in SAFE:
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
        return [str(token) for token in landings(state)] if state.choosing else ["roll"]

    def apply(self, state: LudoBoard, move: str, dice: Random) -> LudoBoard:
        if move != "roll":
            return advanced(state, int(move))
        die = dice.randint(1, 6)
        state = state.but(die=die, sixes=state.sixes + 1 if die == 6 else 0)
        places = landings(state)
        if state.sixes == 3 or not places:
            return _next_roll(state)
        # With nothing to choose between, the token moves by itself.
        if len(set(places.values())) == 1:
            return advanced(state, min(places))
        return state.but(choosing=True)

    def tell(self, before: LudoBoard, move: str, after: LudoBoard) -> Told:
        changed = sum(old != new for old, new in zip(before.tokens, after.tokens, strict=True))
        if changed > 1:
            return Told(f"knocked a token back with a {after.die}", "capture")
        if after.tokens[before.seat].count(HOME) > before.tokens[before.seat].count(HOME):
            return Told(f"brought a token home with a {after.die}", "score")
        if move != "roll":
            return Told(f"moved {after.die}")
        if before.sixes == 2 and after.die == 6:
            return Told("rolled a third six, and lost the turn", "dice")
        stuck = "" if changed or after.choosing else ", and cannot move"
        return Told(f"rolled {after.die}{stuck}", "dice")

    def result(self, state: LudoBoard) -> TableOutcome | None:
        for seat, places in enumerate(state.tokens):
            if min(places) == HOME:
                return won(seat, "All four tokens are home")
        return None


def landings(state: LudoBoard) -> dict[int, int]:
    """Where the die would take each token that can move."""
    die, places = state.die or 0, {}
    for token, place in enumerate(state.tokens[state.seat]):
        if place == YARD:
            if die == 6:
                places[token] = 0
        elif place + die <= HOME:
            ahead = range(place + 1, place + die + 1)
            if all(len(state.rivals_on(step)) < 2 for step in ahead):
                places[token] = place + die
    return places


def advanced(state: LudoBoard, token: int) -> LudoBoard:
    place = landings(state)[token]
    tokens = replaced(state.tokens, state.seat, replaced(state.tokens[state.seat], token, place))
    for seat, knocked in state.rivals_on(place):
        tokens = replaced(tokens, seat, replaced(tokens[seat], knocked, YARD))
    return _next_roll(state.but(tokens=tokens, last=(state.seat, token)))


def _next_roll(state: LudoBoard) -> LudoBoard:
    if state.sixes in (1, 2):
        return state.but(choosing=False)
    return state.but(choosing=False, sixes=0, seat=(state.seat + 1) % len(state.tokens))


RULES = Ludo()

"""Ludo. Easy moves any token, fair knocks and starts when it can, hard weighs dangers."""

from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.rules.ludo import (
    LAST_ON_TRACK,
    SAFE,
    TRACK,
    YARD,
    LudoBoard,
    advanced,
    landings,
)

# In steps: the wait for a six that leaving the yard saves, and the safety of the home column.
_STARTED, _SHELTERED = 20, 12


def choose(view: LudoBoard, moves: list[str], strength: Strength, dice: Random) -> str:
    if strength is Strength.EASY or len(moves) == 1:
        return dice.choice(moves)
    if strength is Strength.FAIR:
        places = landings(view)
        eager = [token for token, place in places.items() if view.rivals_on(place) or place == 0]
        return str(dice.choice(eager or list(places)))
    return max(moves, key=lambda move: _lead(advanced(view, int(move)), view.seat))


def _lead(board: LudoBoard, seat: int) -> float:
    """How far a seat is ahead of the others' average, allowing for tokens that may be hit."""
    lead = 0.0
    for owner, places in enumerate(board.tokens):
        # The others roll before this seat can use a threat of its own.
        weight, fear = (1, 1) if owner == seat else (-1 / (len(board.tokens) - 1), 0.5)
        for place in places:
            lead += weight * _progress(place) * (1 - fear * _danger(board, owner, place))
    return lead


def _progress(place: int) -> float:
    if place == YARD:
        return 0
    on_track = min(place, LAST_ON_TRACK)
    # The curve favours the leading token, which then spends less time at risk.
    worth = _STARTED + on_track + on_track**2 / 200
    return worth + (_SHELTERED + (place - on_track) / 5 if place > LAST_ON_TRACK else 0)


def _danger(board: LudoBoard, seat: int, place: int) -> float:
    """Roughly the chance that a token is knocked back before it moves again."""
    square = board.square(seat, place)
    if square is None or square in SAFE or board.tokens[seat].count(place) > 1:
        return 0
    gaps = {
        (rival, gap)
        for rival, places in enumerate(board.tokens)
        for theirs in places
        if rival != seat and (behind := board.square(rival, theirs)) is not None
        if theirs + (gap := (square - behind) % TRACK) <= LAST_ON_TRACK
    }
    return sum(1 / 6 if gap <= 6 else 1 / 36 for _, gap in gaps if gap <= 12)

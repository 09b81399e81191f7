"""Draw dominoes with a double-six set. A tile is its two ends, the lower first: "36"."""

from random import Random

from chalicelib.tables.rules.cards import Cards, deal
from chalicelib.tables.rules.contract import Told
from chalicelib.tables.rules.shedding import SheddingGame, SheddingState, SheddingView

TILES = tuple(f"{low}{high}" for high in range(7) for low in range(high + 1))


class DominoesState(SheddingState):
    # Each tile is turned the way it lies, so neighbours' digits match.
    line: Cards = ()
    last: str | None = None
    passes: int = 0


class DominoesView(SheddingView):
    line: Cards
    last: str | None


class Dominoes(SheddingGame[DominoesState, DominoesView]):
    state_type = DominoesState

    def new_hand(self, seats: int, leader: int, dice: Random) -> DominoesState:
        hands, stock = deal(TILES, seats, 7 if seats == 2 else 5, dice)
        heaviest = max(range(seats), key=lambda seat: max(map(_weight, hands[seat])))
        return DominoesState(seat=heaviest, hands=hands, stock=stock)

    def plays(self, state: DominoesState) -> list[str]:
        if not state.line:
            return [max(state.hand, key=_weight)]
        head, tail = ends(state.line)
        plays = []
        for tile in state.hand:
            if head != tail and head in tile and tail in tile:
                plays += [f"{tile}-head", f"{tile}-tail"]
            elif head in tile or tail in tile:
                plays.append(tile)
        return plays or ["draw" if state.stock else "pass"]

    def play(self, state: DominoesState, move: str, dice: Random) -> DominoesState:
        if move == "draw":
            return state.picking(state.seat, 1, ends(state.line))
        if move == "pass":
            knocked = state.picking(state.seat, 0, ends(state.line))
            return knocked.but(seat=state.seat_after(), passes=state.passes + 1)
        tile, line = move[:2], extended(state.line, move)
        return state.playing(tile).but(seat=state.seat_after(), line=line, last=tile, passes=0)

    def tell_play(self, before: DominoesState, move: str, after: DominoesState) -> Told:
        told = {"draw": Told("drew a tile", "draw"), "pass": Told("knocked")}
        return told.get(move, Told(f"played {move[0]}–{move[1]}"))

    def is_blocked(self, state: DominoesState) -> bool:
        return state.passes == len(state.hands)

    def points(self, card: str) -> int:
        return pips(card)

    def view(self, state: DominoesState, seat: int) -> DominoesView:
        return DominoesView(**state.known_to(seat), line=state.line, last=state.last)


def pips(tile: str) -> int:
    return int(tile[0]) + int(tile[1])


def ends(line: Cards) -> tuple[str, str]:
    return line[0][0], line[-1][1]


def extended(line: Cards, move: str) -> Cards:
    tile, _, end = move.partition("-")
    if not line:
        return (tile,)
    if end != "head" and line[-1][1] in tile:
        return (*line, tile if tile[0] == line[-1][1] else tile[::-1])
    return (tile if tile[1] == line[0][0] else tile[::-1], *line)


def _weight(tile: str) -> tuple[bool, int, str]:
    """The highest double leads, or else the heaviest tile."""
    return tile[0] == tile[1], pips(tile), tile[1]


RULES = Dominoes()

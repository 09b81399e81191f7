"""Draw dominoes with a double-six set. A tile is its two ends, the lower first: "36"."""

from random import Random

from chalicelib.tables.rules.cards import Cards, Dealt, HandView, deal
from chalicelib.tables.rules.contract import Strength, TableGame, TableOutcome, highest, won

TILES = tuple(f"{low}{high}" for high in range(7) for low in range(high + 1))


class DominoesState(Dealt):
    # Each tile is turned the way it lies, so neighbours' digits match.
    line: Cards = ()
    last: str | None = None
    passes: int = 0


class DominoesView(HandView):
    line: Cards
    last: str | None


class Dominoes(TableGame[DominoesState, DominoesView]):
    state_type = DominoesState

    def setup(self, seats: int, dice: Random) -> DominoesState:
        hands, stock = deal(TILES, seats, 7 if seats == 2 else 5, dice)
        leader = max(range(seats), key=lambda seat: max(map(_weight, hands[seat])))
        return DominoesState(seat=leader, hands=hands, stock=stock)

    def moves(self, state: DominoesState) -> list[str]:
        if not state.line:
            return [max(state.hand, key=_weight)]
        head, tail = state.line[0][0], state.line[-1][1]
        plays = []
        for tile in state.hand:
            if head != tail and head in tile and tail in tile:
                plays += [f"{tile}-head", f"{tile}-tail"]
            elif head in tile or tail in tile:
                plays.append(tile)
        return plays or ["draw" if state.stock else "pass"]

    def apply(self, state: DominoesState, move: str, dice: Random) -> DominoesState:
        if move == "draw":
            return state.drawing(state.seat)
        if move == "pass":
            return state.but(seat=state.seat_after(), passes=state.passes + 1)
        tile, _, end = move.partition("-")
        line = _extended(state.line, tile, end)
        return state.without(tile).but(seat=state.seat_after(), line=line, last=tile, passes=0)

    def tell(self, before: DominoesState, move: str, after: DominoesState) -> str:
        return {"draw": "drew a tile", "pass": "knocked"}.get(move, f"played {move[0]}–{move[1]}")

    def view(self, state: DominoesState, seat: int) -> DominoesView:
        return DominoesView(**state.known_to(seat), line=state.line, last=state.last)

    def result(self, state: DominoesState) -> TableOutcome | None:
        if () in state.hands:
            return won(state.hands.index(()), "First out of tiles")
        if state.passes < len(state.hands):
            return None
        scores = [-sum(map(int, "".join(hand))) for hand in state.hands]
        return highest(scores, "The line is blocked, so the fewest pips win")

    def choose(self, view: DominoesView, moves: list[str], strength: Strength, dice: Random) -> str:
        """Leave ends that the rest of the hand can follow, and shed heavy tiles early."""

        def appeal(move: str) -> tuple[int, tuple[bool, int, str]]:
            tile, _, end = move.partition("-")
            line = _extended(view.line, tile, end)
            ends = {line[0][0], line[-1][1]}
            return sum(bool(ends & set(held)) for held in view.hand if held != tile), _weight(tile)

        return moves[0] if len(moves) == 1 else max(moves, key=appeal)


def _weight(tile: str) -> tuple[bool, int, str]:
    """The highest double leads, or else the heaviest tile."""
    return tile[0] == tile[1], int(tile[0]) + int(tile[1]), tile[1]


def _extended(line: Cards, tile: str, end: str) -> Cards:
    if not line:
        return (tile,)
    if end != "head" and line[-1][1] in tile:
        return (*line, tile if tile[0] == line[-1][1] else tile[::-1])
    return (tile if tile[1] == line[0][0] else tile[::-1], *line)


RULES = Dominoes()

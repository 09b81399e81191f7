"""A game as its seed and its moves, from which every position follows."""

from random import Random

from chalicelib.core.schema import Schema


class GameRecord(Schema):
    seats: int
    # It decides every shuffle and roll, so no reply ever holds it.
    seed: int
    moves: tuple[str, ...] = ()
    # The seat that made each move, as a digit.
    movers: str = ""

    def dice(self) -> Random:
        """Chance for the latest move, or for setting up. A retried request rolls the same."""
        return Random(f"{self.seed}/{len(self.moves)}")

    def then(self, seat: int, move: str) -> "GameRecord":
        return self.but(moves=(*self.moves, move), movers=f"{self.movers}{seat}")

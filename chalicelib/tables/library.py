"""Which table games there are. A game's rules are imported when it is first played."""

import importlib
from dataclasses import dataclass
from types import ModuleType
from typing import Any, cast

from chalicelib.core import errors
from chalicelib.games.catalog import GameInfo
from chalicelib.tables.computers.contract import Computer
from chalicelib.tables.rules.contract import TableGame


@dataclass(frozen=True)
class Listing:
    id: str
    name: str
    category: str
    mechanic: str
    how_to: str
    places: tuple[str, ...] = ()
    most_seats: int = 2
    # Whether a stronger computer wins clearly more often. If not, there is one strength.
    skill_counts: bool = True
    # Whether a seat knows something that the others must not see.
    hides: bool = False
    # Whether the two sides may agree a draw.
    drawable: bool = False
    # A duel is only for two people in a room, and is not among the games.
    is_duel: bool = False

    @property
    def rules(self) -> TableGame[Any, Any]:
        return cast(TableGame[Any, Any], self._module("rules").RULES)

    @property
    def computer(self) -> Computer:
        return cast(Computer, self._module("computers"))

    @property
    def info(self) -> GameInfo:
        return GameInfo.model_validate(vars(self) | {"kind": "table"})

    def _module(self, folder: str) -> ModuleType:
        return importlib.import_module(f"chalicelib.tables.{folder}.{self.id.replace('-', '_')}")


LISTINGS = (
    Listing(
        "chess",
        "Chess",
        "Board",
        "checkmate",
        "Trap the other king. Tap a piece, then the square it should go to.",
        places=("park", "library", "school"),
        drawable=True,
    ),
    Listing(
        "draughts",
        "Draughts",
        "Board",
        "jump-and-crown",
        "Jump their pieces and crown your own. If you can jump, you must.",
        places=("park", "market"),
        drawable=True,
    ),
    Listing(
        "oware",
        "Oware",
        "Board",
        "sow-and-capture",
        "Sow a pit's seeds. End on their side with two or three to capture them; 25 wins.",
        places=("market", "park", "museum"),
    ),
    Listing(
        "ludo",
        "Ludo",
        "Board",
        "dice-race",
        "Roll a six to start a token, knock others back, and bring all four home.",
        places=("restaurant", "park"),
        most_seats=4,
    ),
    Listing(
        "backgammon",
        "Backgammon",
        "Board",
        "race-and-block",
        "Bring your checkers home and bear them off. Double when ahead: first to 3 points wins.",
        places=("hotel", "restaurant"),
    ),
    Listing(
        "four-in-a-row",
        "Four in a Row",
        "Board",
        "drop-and-line-up",
        "Drop discs in turn. Four in a line, across, up or slanting, wins.",
        places=("school", "arcade"),
    ),
    Listing(
        "reversi",
        "Reversi",
        "Board",
        "flank-and-flip",
        "Trap their discs between yours to flip them. Most discs at the end wins.",
        places=("library", "university"),
    ),
    Listing(
        "nine-mens-morris",
        "Nine Men's Morris",
        "Board",
        "mills",
        "Line up three to take a piece. Leave them with two, or with no move.",
        places=("museum", "library"),
        drawable=True,
    ),
    Listing(
        "dominoes",
        "Dominoes",
        "Board",
        "match-the-ends",
        "Match either end, or draw. Go out to score the pips that are left: first to 100 wins.",
        places=("park", "restaurant"),
        most_seats=4,
        hides=True,
    ),
    Listing(
        "whot",
        "Whot",
        "Cards",
        "shed-and-attack",
        "Match shape or number, and go out to score. 1 holds on, 2 and 5 force picks, 8 skips.",
        places=("market", "restaurant"),
        most_seats=4,
        hides=True,
    ),
    Listing(
        "crazy-eights",
        "Crazy Eights",
        "Cards",
        "shed-with-wilds",
        "Match suit or rank; an eight is wild. Go out to score what is left: first to 100 wins.",
        places=("school", "hotel"),
        most_seats=4,
        hides=True,
    ),
    Listing(
        "blackjack",
        "Blackjack",
        "Cards",
        "beat-the-dealer",
        "Get nearer 21 than the dealer. Most play chips after five hands wins.",
        places=("club", "hotel"),
        most_seats=4,
        skill_counts=False,
    ),
    Listing(
        "holdem",
        "Hold'em",
        "Cards",
        "bet-and-bluff",
        "Make the best five cards, or make them fold. Most play chips after ten hands wins.",
        places=("club", "hotel"),
        most_seats=4,
        hides=True,
    ),
    Listing(
        "go-fish",
        "Go Fish",
        "Cards",
        "ask-and-collect",
        "Ask for a rank you hold; remember what others ask. Most fours in three deals wins.",
        places=("pond", "school"),
        most_seats=4,
        hides=True,
    ),
    Listing(
        "rock-paper-scissors",
        "Rock, paper, scissors",
        "Party",
        "hidden-throw",
        "Both throw at once. First to two rounds wins.",
        skill_counts=False,
        hides=True,
        is_duel=True,
    ),
    Listing(
        "dice-duel",
        "Dice duel",
        "Party",
        "high-roll",
        "The higher roll takes the round. First to two wins.",
        skill_counts=False,
        is_duel=True,
    ),
)


def find(game_id: str) -> Listing:
    for listing in LISTINGS:
        if listing.id == game_id:
            return listing
    raise errors.not_found("game")

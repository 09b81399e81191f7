from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import table
from chalicelib.core.routing import route
from chalicelib.core.schema import Id, Schema
from chalicelib.core.work import Work
from chalicelib.games import catalog, medals, replays
from chalicelib.games.catalog import GameInfo
from chalicelib.games.models import GameBest
from chalicelib.games.replays import BestReplay
from chalicelib.games.rules import MEDALS, GameRules, Medal
from chalicelib.progress.leaderboard import Ranked


class GameList(Schema):
    games: list[GameInfo]
    # For bronze, silver and gold.
    medal_pay: list[int]


class GameBoard(Schema):
    rows: list[Ranked]


class PersonalBest(Schema):
    score: int
    medal: Medal | None
    plays: int


class PersonalBests(Schema):
    games: dict[str, PersonalBest]
    rewards_left: int


@route("GET", "/api/games", cache_seconds=300)
def list_games() -> GameList:
    """Every minigame and arcade game."""
    pay = [GameRules.current().pay(medal) for medal in MEDALS]
    return GameList(games=catalog.all_games(), medal_pay=pay)


@route("GET", "/api/public/games/{id}/board", cache_seconds=15)
def read_board(work: Work, id: Id) -> GameBoard:
    """A game's top ten, a row to a player."""
    return GameBoard(rows=medals.board(catalog.find(id)).top(work, limit=10))


@route("GET", "/api/public/games/{id}/replay", cache_seconds=60)
def read_replay(work: Work, id: Id) -> BestReplay:
    """The run at the top of a game's board."""
    return replays.best_of_all(work, catalog.find(id))


@route("GET", "/api/bests")
def read_bests(work: Work, player: SignedIn) -> PersonalBests:
    """Your best in each game that you have played, and how many medals will still pay today."""
    bests = {
        best.game: PersonalBest(score=best.score, medal=best.medal, plays=best.plays)
        for best in table.every(GameBest, f"player#{player.id}", GameBest.PREFIX)
    }
    return PersonalBests(games=bests, rewards_left=medals.rewards_left(work, player.id))

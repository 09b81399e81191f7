"""The requests that the client's screens make for each thing that a player does."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from benchmarks import pace
from benchmarks.tab import Tab
from benchmarks.world import Json
from chalicelib.duels.rules import Turn

_TEXT = "Anyone up for a game at the arcade after this one?"
_TICKS_A_SECOND = 30

# For a game and a seed, the `inputs` of a whole run and its `verdict`.
Expert = Callable[[str, int], Json]


async def stake(tab: Tab) -> None:
    tab.apply_me(await tab.ask("POST", "/api/ghosts"))
    await tab.refresh_town()


async def duel(hunter: Tab, ghost: Tab, turns: Sequence[Turn], think: Callable[[], float]) -> None:
    ghost_id = ghost.me["id"]
    await hunter.get_once(f"/api/public/houses/{hunter.town['round']}")
    await hunter.get(f"/api/players/{ghost_id}")
    await hunter.get(f"/api/public/players/{ghost_id}/renown")
    await hunter.get(f"/api/public/players/{ghost_id}/badges")
    started = await hunter.ask("POST", "/api/duels", {"ghost": ghost_id})
    await hunter.refresh_town()
    await ghost.show_faces([hunter.me["id"]])
    await asyncio.sleep(think() + think())
    path = f"/api/duels/{started['id']}"
    await ghost.ask("POST", f"{path}/accept")
    for number, turn in enumerate(turns, start=1):
        for tab, hand in ((hunter, turn.hunter), (ghost, turn.ghost)):
            await asyncio.sleep(think())
            await tab.ask("POST", f"{path}/throws", {"turn": number, "throw": hand})


@asynccontextmanager
async def inside(tab: Tab, tile: int) -> AsyncIterator[None]:
    await tab.get("/api/public/entry-fees")
    await tab.get_once("/api/passport")
    await tab.ask("POST", f"/api/places/{tile}/enter")
    tab.is_in_dialog = True
    await tab.ask("PUT", "/api/rooms/mine")
    await tab.get("/api/interior")
    await tab.get_once("/api/job")
    await browse_games(tab)
    for _ in ("the room", "its list of regulars"):
        await tab.get(f"/api/public/regulars/{tab.town['round']}/{tile}")
    yield
    await tab.ask("POST", "/api/places/leave")
    tab.is_in_dialog = False


async def say_in_place(tab: Tab) -> None:
    await tab.get("/api/chat/place")
    await tab.ask("POST", "/api/chat/place", {"text": _TEXT})


async def say_in_city(tab: Tab, open_seconds: int) -> None:
    await tab.get("/api/public/chat")
    await tab.ask("POST", "/api/chat/city", {"text": _TEXT})
    for _ in range(open_seconds // pace.constant("CITY_CHAT_SECONDS")):
        await asyncio.sleep(pace.constant("CITY_CHAT_SECONDS"))
        await tab.get("/api/public/chat")


async def say_in_private(tab: Tab, other: Tab) -> None:
    """Both open the chat afresh for the one message."""
    await tab.get(f"/api/chat/private/{other.me['id']}")
    await tab.ask("POST", f"/api/chat/private/{other.me['id']}", {"text": _TEXT})
    await other.get(f"/api/chat/private/{tab.me['id']}")
    await other.ask("POST", f"/api/chat/private/{tab.me['id']}/read")


async def browse_games(tab: Tab) -> None:
    await tab.get_once("/api/games")
    await tab.get_once("/api/bests")


async def play(tab: Tab, game: str, expert: Expert) -> None:
    tab.is_in_dialog = True
    await tab.get(f"/api/public/games/{game}/board")
    await tab.get_once("/api/bests")
    run = await tab.ask("POST", "/api/runs", {"game": game})
    played = expert(game, run["seed"])
    await asyncio.sleep(played["verdict"]["ticks"] / _TICKS_A_SECOND + 2)
    await tab.ask("POST", f"/api/runs/{run['id']}/finish", {"inputs": played["inputs"]})
    await tab.get("/api/bests")
    await tab.get(f"/api/public/games/{game}/board")
    tab.is_in_dialog = False


async def read_results(tab: Tab, round_number: int) -> None:
    summary = (await tab.get(f"/api/results/{round_number}"))["summary"]
    await tab.get("/api/styles")
    if summary["settled"]:
        return
    while not summary["settled"]:
        await asyncio.sleep(pace.constant("RECHECK_SECONDS"))
        summary = await tab.get(f"/api/rounds/{round_number}")
    await tab.get(f"/api/results/{round_number}")

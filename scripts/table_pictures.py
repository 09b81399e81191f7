"""Photograph each table game in play, as its picture in the list of games."""

from io import BytesIO
from pathlib import Path
from random import Random

import typer
from PIL import Image, ImageEnhance, ImageFilter
from playwright.sync_api import APIRequestContext, sync_playwright

from chalicelib.local.chromium import find_chromium
from chalicelib.tables.library import LISTINGS, Listing

_FOLDER = Path(__file__).parent.parent / "frontend/src/tables"
_WIDTH, _HEIGHT = 240, 360
# How many moves in each game is photographed, if not 12.
_MOVES = {
    "dominoes": 9,
    "ludo": 150,
    "reversi": 26,
    "whot": 4,
    "blackjack": 2,
    "holdem": 6,
    "go-fish": 24,
    "chess": 16,
    "four-in-a-row": 14,
}


def game_in_play(api: APIRequestContext, listing: Listing, dice: Random) -> str:
    wish = {"game": listing.id, "mode": "computer", "seats": min(listing.most_seats, 3)}
    table = api.post("/api/tables", data=wish).json()
    path = f"/api/tables/{table['id']}"
    while table["status"] == "playing":
        number, moves = table["frame"]["number"], table["moves"]
        if not moves:
            table = api.post(f"{path}/computer-moves", data={}).json()
        elif number >= _MOVES.get(listing.id, 12) and not table["frame"]["between_hands"]:
            return str(table["id"])
        else:
            move = "call" if "call" in moves else dice.choice(moves)
            table = api.post(f"{path}/moves", data={"number": number, "move": move}).json()
    return game_in_play(api, listing, dice)


def poster(board: Image.Image) -> Image.Image:
    """The board, tilted, over a blur of its own colours."""
    picture = board.resize((2 * _WIDTH, 2 * _HEIGHT)).filter(ImageFilter.GaussianBlur(70))
    picture = ImageEnhance.Brightness(picture).enhance(0.7)
    tilted = board.convert("RGBA").rotate(7, Image.Resampling.BICUBIC, expand=True)
    tilted.thumbnail((660, 720))
    picture.paste(tilted, (_WIDTH - tilted.width // 2, _HEIGHT - tilted.height // 2 - 20), tilted)
    return picture.resize((_WIDTH, _HEIGHT), Image.Resampling.LANCZOS)


def main(port: int = 8000, screens: Path | None = None) -> None:
    """Needs `newtown serve` on PORT. With SCREENS, also save each whole phone screen there."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page(
            base_url=f"http://127.0.0.1:{port}",
            viewport={"width": 360, "height": 740},
            device_scale_factor=2,
            reduced_motion="reduce",
        )
        page.goto("/api/health")
        for listing in (listing for listing in LISTINGS if not listing.is_duel):
            visited = {listing.id: game_in_play(page.request, listing, Random(1))}
            page.evaluate("ids => localStorage['newtown.tables'] = JSON.stringify(ids)", visited)
            page.goto(f"/games/{listing.id}")
            shot = page.locator("[data-move-number] > fieldset > svg").screenshot()
            picture = poster(Image.open(BytesIO(shot)).convert("RGB"))
            picture.save(_FOLDER / listing.id / "picture.webp", quality=80)
            if screens:
                page.screenshot(path=screens / f"{listing.id}.png", scale="css")


if __name__ == "__main__":
    typer.run(main)

"""Photograph the eight rides into docs/images/rides.webp: `python -m tests.browser.ride_sheet`."""

import io
import sys
import tempfile
from base64 import b64decode

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import sync_playwright

from chalicelib.local.chromium import find_chromium
from tests.browser.people import People
from tests.browser.server import GameServer
from tests.browser.watchdog import Watchdog
from tests.running import eventually, serving

WIDTH, HEIGHT = 400, 300
# How many times to skip ahead before each ride's photographs.
SKIPS = {
    "Balloon": 1,
    "Train": 1,
    "Monorail": 1,
    "Bus": 1,
    "Car": 1,
    "Boat": 1,
    "Ferris wheel": 2,
    "Water slide": 3,
}
# Driven from inside the page, since each outside click would wait for several slow frames.
TAKE_RIDE = """async ([label, skips]) => {
  const press = async (name) => {
    const find = () => [...document.querySelectorAll("button")]
      .findLast((button) => (button.ariaLabel ?? button.textContent).startsWith(name));
    while (!find()) await new Promise((later) => setTimeout(later, 20));
    find().click();
  };
  // Read in the frame that drew it, before the browser clears the canvas.
  const grab = () => new Promise((done) => requestAnimationFrame(() =>
    done(document.querySelector("canvas").toDataURL().split(",")[1])));
  await press("Explore");
  await press(label);
  for (let skip = 0; skip < skips; skip += 1) await press("Skip ahead");
  await grab();
  const outside = await grab();
  await press("Sit on board");
  const onBoard = await grab();
  await press("Get off");
  return [outside, onBoard];
}"""


def labelled(png, label):
    picture = Image.open(io.BytesIO(b64decode(png)))
    font = ImageFont.load_default(17)
    ImageDraw.Draw(picture).text((8, 6), label, "white", font, stroke_width=2, stroke_fill="black")
    return picture


def photograph_rides(rider):
    page = rider.open("/?time=noon&weather=clear&stats=1").page
    eventually(lambda: page.evaluate("window.cityStats?.complete"), seconds=120)
    for label, skips in SKIPS.items():
        outside, on_board = page.evaluate(TAKE_RIDE, [label, skips])
        yield labelled(outside, label)
        yield labelled(on_board, f"{label}, on board")


def main(path="docs/images/rides.webp"):
    sheet = Image.new("RGB", (4 * WIDTH, 4 * HEIGHT))
    with (
        tempfile.TemporaryDirectory() as data,
        serving("--testing", "--data", data) as running,
        sync_playwright() as playwright,
    ):
        server = GameServer(running)
        server.start_hunt()
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=["--enable-unsafe-swiftshader"]
        )
        device = {"viewport": {"width": WIDTH, "height": HEIGHT}}
        rider = People(browser, server, Watchdog()).player("Ada", device)
        for index, picture in enumerate(photograph_rides(rider)):
            sheet.paste(picture, (index % 4 * WIDTH, index // 4 * HEIGHT))
    sheet.save(path, quality=80)


if __name__ == "__main__":
    main(*sys.argv[1:])

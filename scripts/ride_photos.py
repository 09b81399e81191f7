"""Takes each ride in a running city, for the sheet that interior_sheet.py draws."""

from bench_city import local_server
from playwright.sync_api import sync_playwright

from chalicelib.local.chromium import find_chromium

# Two minutes past an hour, when the town has just opened.
NOW = 1_798_200_120
RIDER = {
    "email": "rider@example.org",
    "password": "kettle marble orbit 47",
    "name": "Rider",
    "birth_date": "1990-05-17",
    "robot_token": "local",
}
# How many times to skip ahead before each ride's photographs.
SKIPS = {
    "Balloon": 1,
    "Train": 1,
    "Monorail": 1,
    "Bus": 1,
    "Car": 1,
    "Boat": 2,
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
    done(document.querySelector("canvas").toDataURL())));
  await press("Explore");
  await press(label);
  for (let skip = 0; skip < skips; skip += 1) await press("Skip ahead");
  await grab();
  const outside = await grab();
  await press("Sit on board");
  const onBoard = await grab();
  await press("Get off");
  return { [label]: outside, [`${label}, on board`]: onBoard };
}"""


def photograph_rides() -> dict[str, str]:
    """Each picture as a data address, by its label."""
    with local_server() as address, sync_playwright() as playwright:
        flags = ["--enable-unsafe-swiftshader"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        page = browser.new_page(
            base_url=address, viewport={"width": 480, "height": 320}, reduced_motion="reduce"
        )
        page.request.post("/_test/clock", data={"now": NOW}, fail_on_status_code=True)
        page.request.post("/api/accounts", data=RIDER, fail_on_status_code=True)
        page.goto("/?time=noon&weather=clear&stats=1")
        page.wait_for_function("() => window.cityStats?.complete", timeout=120_000)
        photos: dict[str, str] = {}
        for label, skips in SKIPS.items():
            photos |= page.evaluate(TAKE_RIDE, [label, skips])
        return photos

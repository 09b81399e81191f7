"""Measures the 3D city against its targets in headless Chromium, and exits 1 if it misses one."""

import gzip
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

import typer
from playwright.sync_api import Browser, Page, Response, sync_playwright

from chalicelib.local.chromium import find_chromium

ROUND = 499_501
WINDOW_TILES = 6561
HUGE_TILES = 2_000_000
TOWN_CHANGES = 10

# The last frame may have reused its shadows, so the costliest frame is the one that counts.
KEEP_PEAKS = """{
  let stats;
  const peak = (name, next) => Math.max(next[name], stats?.[name] ?? 0);
  Object.defineProperty(window, "cityStats", {
    get: () => stats,
    set(next) {
      stats = { ...next, drawCalls: peak("drawCalls", next), triangles: peak("triangles", next) };
    },
  });
}"""
FETCHED_BEFORE_FIRST_FRAME = """() => performance.getEntries()
  .filter((entry) => entry.responseEnd <= window.cityStats.firstFrameMilliseconds)
  .map((entry) => entry.name)"""
CHANGE_ADDRESS = """(query) => {
  history.replaceState(null, "", `/?stats=1&${query}`);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


@dataclass(frozen=True)
class Cost:
    draw_calls: int
    triangles: int
    build_ms: float
    megabytes: float


@contextmanager
def local_server() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        serve = ["-m", "chalicelib.local", "serve", "--testing", "--port", "0", "--data", folder]
        server = subprocess.Popen([sys.executable, "-u", *serve], stdout=subprocess.PIPE, text=True)
        try:
            lines = (re.search(r"running at (\S+)", line) for line in server.stdout or ())
            yield next(filter(None, lines))[1]
        finally:
            server.terminate()
            server.wait()


@contextmanager
def fresh_page(browser: Browser, address: str) -> Iterator[Page]:
    # Counts depend on the screen's shape and not its size, so a small one keeps the run short.
    with browser.new_context(
        base_url=address, viewport={"width": 800, "height": 400}, reduced_motion="reduce"
    ) as context:
        context.add_init_script(KEEP_PEAKS)
        yield context.new_page()


def settled(page: Page, round_number: int | None = None) -> dict[str, int]:
    """The city's figures once it is built, and its late layers have stopped asking for frames."""
    last = None
    for _ in range(180):
        page.wait_for_timeout(1000)
        stats: dict[str, int] | None = page.evaluate("window.cityStats")
        if stats and stats == last and stats["complete"] and round_number in {None, stats["round"]}:
            return stats
        last = stats
    raise TimeoutError("The city never finished building")


def cost_of(browser: Browser, address: str, query: str) -> Cost:
    with fresh_page(browser, address) as page:
        page.goto(f"/?stats=1&round={ROUND}&time=night&weather=rain&{query}")
        stats = settled(page)
        devtools = page.context.new_cdp_session(page)
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    megabytes = (heap + stats["groundBytes"]) / 1e6
    cost = Cost(stats["drawCalls"], stats["triangles"], stats["buildMilliseconds"], megabytes)
    print(
        f"{query:40} {cost.draw_calls:4} calls {cost.triangles:8,} triangles "
        f"{cost.build_ms:6,.0f} ms {cost.megabytes:4.0f} MB",
        flush=True,
    )
    return cost


def meets(name: str, measured: float, limit: float) -> bool:
    verdict = "ok" if measured <= limit else "MISSED"
    print(f"{name:52} {round(measured, 2):>9,} of {limit:<9,} {verdict}", flush=True)
    return measured <= limit


def sizes(browser: Browser, address: str, repeats: int) -> list[bool]:
    pairs = [
        [cost_of(browser, address, f"tiles={tiles}") for tiles in (WINDOW_TILES, HUGE_TILES)]
        for _ in range(repeats)
    ]
    others = [
        "tiles=400",
        f"tiles={HUGE_TILES}&distance=46",
        f"tiles={HUGE_TILES}&site&distance=46",
        f"tiles={HUGE_TILES}&at=1500000&distance=18",
    ]
    costs = [*pairs[0], *(cost_of(browser, address, query) for query in others)]

    def ratio(measure: str) -> float:
        # The least of each size's runs is the one that other work disturbed least.
        window, huge = (min(getattr(pair[size], measure) for pair in pairs) for size in (0, 1))
        return float(huge / window)

    return [
        meets("Most draw calls", max(cost.draw_calls for cost in costs), 150),
        meets("Most triangles", max(cost.triangles for cost in costs), 600_000),
        *(
            meets(f"{HUGE_TILES:,} tiles over {WINDOW_TILES:,}: {measure}", ratio(measure), 1.2)
            for measure in ("draw_calls", "triangles", "build_ms", "megabytes")
        ),
    ]


def download(browser: Browser, address: str) -> list[bool]:
    with fresh_page(browser, address) as page:
        replies: list[Response] = []
        page.on("response", lambda reply: replies.append(reply))
        page.goto("/?stats=1")
        settled(page)
        early = page.evaluate(FETCHED_BEFORE_FIRST_FRAME)
        bodies = {reply.url: reply.body() for reply in replies if reply.url in early}
    kilobytes = sum(len(gzip.compress(body)) for body in bodies.values()) / 1000
    return [meets("KB (gzip) before the first frame", kilobytes, 450)]


def leaks(browser: Browser, address: str) -> list[bool]:
    with fresh_page(browser, address) as page:
        page.goto(f"/?stats=1&tiles=400&time=night&round={ROUND}")
        before = settled(page)
        # Towns differ, so the last change returns to the first.
        for round_number in [*range(ROUND + 1, ROUND + TOWN_CHANGES), ROUND]:
            page.evaluate(CHANGE_ADDRESS, f"tiles=400&time=night&round={round_number}")
            after = settled(page, round_number)
    return [
        meets(f"{held.title()} after {TOWN_CHANGES} changes of town", after[held], before[held])
        for held in ("geometries", "textures")
    ]


def main(
    part: Annotated[str, typer.Argument(help="all, sizes, download or leaks")] = "all",
    repeats: Annotated[int, typer.Option(min=1, help="Runs of each size in the ratios")] = 3,
) -> None:
    with local_server() as address, sync_playwright() as playwright:
        flags = ["--enable-unsafe-swiftshader", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        parts: dict[str, Callable[[], list[bool]]] = {
            "sizes": lambda: sizes(browser, address, repeats),
            "download": lambda: download(browser, address),
            "leaks": lambda: leaks(browser, address),
        }
        if part != "all" and part not in parts:
            raise typer.BadParameter(f"There is no part called {part}")
        chosen = list(parts) if part == "all" else [part]
        verdicts = [met for name in chosen for met in parts[name]()]
    raise typer.Exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    typer.run(main)

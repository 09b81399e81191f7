"""What the real client asks of the server, against the stand-in that the benchmarks count."""

import asyncio
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from benchmarks import crowd, pace, screens, virtual_time
from benchmarks.edge import Edge, route_of
from benchmarks.tab import Tab
from benchmarks.world import World, seeded
from playwright.sync_api import expect

from chalicelib.duels.rules import judge
from chalicelib.town import layout
from tests.browser import duelling
from tests.browser.people import PHONE, wait_until
from tests.browser.server import START
from tests.browser.test_games import end_run
from tests.browser.test_indoors import go_in
from tests.browser.test_people import log, write

IDLE_SECONDS = 610
# Less than the client waits for a reply.
PAUSE_AHEAD_SECONDS = 10
# A slow machine draws a duel out, and the client polls in a duel that has gone quiet.
SPARE_POLLS = 2


def club():
    return next(lot for lot in layout.directory(START // 3600, 400) if lot.kind == "club")


def by_the_stand_in():
    world, asked = World(), Counter()
    edge = Edge(world)
    ask, hunter_is = edge.ask, crowd.enrol()

    async def noting(who, method, url, body):
        asked[f"{method} {route_of(method, url).path}"] += who is hunter_is
        return await ask(who, method, url, body)

    async def story():
        async with asyncio.TaskGroup() as tasks:
            timers = tasks.create_task(edge.keep_time())
            ghost = Tab(edge, crowd.enrol(is_ghost=True), tasks.create_task)
            hunter = Tab(edge, hunter_is, tasks.create_task)
            await asyncio.sleep(120)
            for each in (ghost, hunter):
                await each.open()
            await screens.duel(hunter, ghost, [judge("rock", "paper")] * 2, lambda: 1)
            async with screens.inside(hunter, club().tile):
                await screens.say_in_place(hunter)
            await screens.say_in_city(hunter, open_seconds=0)
            await screens.browse_games(hunter)
            quits = {"inputs": [], "verdict": {"ticks": 3600}}
            await screens.play(hunter, "archery", lambda game, seed: quits)
            await asyncio.sleep(IDLE_SECONDS)
            for each in (ghost, hunter):
                each.close()
            timers.cancel()

    edge.ask, world.cloud.skips_signing = noting, True
    try:
        virtual_time.run(world, story())
    finally:
        world.cloud.close()
    return +asked


def watch_unanswered(page):
    unanswered = set()
    page.on("request", lambda request: unanswered.add(request))
    for ending in ("requestfinished", "requestfailed"):
        page.on(ending, lambda request: unanswered.discard(request))
    return unanswered


def idle(page, unanswered):
    """Jump ahead with nothing in flight, or the jump times a request out and it is sent again."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + PAUSE_AHEAD_SECONDS)
    wait_until(page, lambda: not unanswered, "every reply")
    with page.expect_response("**/api/billboards"):
        page.clock.fast_forward(IDLE_SECONDS * 1000)
        page.clock.resume()
    wait_until(page, lambda: not unanswered, "every reply")


def by_the_browser(people, server):
    ghost, hunter, sent = people.player("Ada"), people.player("Bayo", PHONE), []
    ghost.post("/api/ghosts")
    server.start_hunt()
    hunter.page.clock.install()
    hunter.page.on("request", lambda request: sent.append((request.method, request.url)))
    unanswered = watch_unanswered(hunter.page)
    hunter.open("/lite")

    duelling.challenge(hunter, "Ada")
    duel = f"/api/duels/{ghost.get('/api/me')['play']['duel']['id']}"
    ghost.post(f"{duel}/accept")
    for turn in (1, 2):
        duelling.throw(hunter, "Paper")
        duelling.expect_in_duel(hunter, "Locked in")
        ghost.post(f"{duel}/throws", {"turn": turn, "throw": "rock"})
    hunter.button("Back to").click()

    go_in(hunter, club())
    hunter.button(re.compile("^Chat")).first.click()
    write(hunter, club().name, "Hello room")
    hunter.button("City").click()
    write(hunter, "City", "Hello town")
    expect(log(hunter)).to_contain_text("Hello town")
    hunter.button("Close").click()
    hunter.button("Go outside").click()

    hunter.button("Games", exact=True).click()
    hunter.page.get_by_role("button", name="Archery", exact=True).click()
    with hunter.page.expect_response("**/api/runs"):
        hunter.button("Play", exact=True).click()
    server.advance(120)
    with hunter.page.expect_response("**/finish"):
        end_run(hunter)
    idle(hunter.page, unanswered)
    paths = [(method, urlsplit(url).path) for method, url in sent]
    return [(method, path) for method, path in paths if path.startswith("/api/")]


def test_the_benchmarks_count_no_fewer_calls_than_the_client_makes(people, server):
    # Playwright's own event loop is running on this thread.
    with seeded(), ThreadPoolExecutor(1) as thread:
        counted = thread.submit(by_the_stand_in).result()
    routes = [route_of(method, path) for method, path in by_the_browser(people, server)]
    assert {f"{route.method} {route.path}" for route in routes} <= counted.keys()
    # A second ask for a cached route is a hit, and the feed's pace is read from the client.
    made = Counter(f"{route.method} {route.path}" for route in routes if not route.cache_seconds)
    assert made["POST /api/runs/{id}/finish"] == 1
    assert made - counted - Counter({"GET /api/me": SPARE_POLLS}) == Counter()


def test_in_a_crowd_a_ghost_with_a_dead_socket_learns_of_a_challenge_from_the_feed(people, server):
    ada, bayo, asked = people.player("Ada", PHONE), people.player("Bayo"), []
    ada.post("/api/ghosts")
    server.start_hunt()

    def crowd_it(route):
        asked.append(urlsplit(route.request.url).path)
        route.fulfill(json=route.fetch().json() | {"ghost_count": pace.constant("FEW_GHOSTS") + 1})

    ada.page.route(re.compile("/api/(public/)?town(-changes)?$"), crowd_it)
    ada.page.route_web_socket("**/ws", lambda socket: None)
    with ada.page.expect_response("**/api/chat"):
        ada.open("/lite")
    ada.page.wait_for_load_state("networkidle")
    server.advance(5)
    bayo.post("/api/duels", {"ghost": ada.id})
    expect(ada.dialog("Duel")).to_contain_text("Bayo")
    assert asked.count("/api/town") == 1
    assert "/api/public/town-changes" in asked
    ada.page.unroute_all(behavior="ignoreErrors")

"""Every registered screen, and a town with enough going on to fill each of them."""

import re
from contextlib import contextmanager
from functools import cache

from playwright.sync_api import expect

from chalicelib.town import layout
from tests.ads.shop import booking
from tests.browser.duelling import duel_by_api
from tests.support import node

# The build renames the kit's exports, so `openSheet` is known by the entry that it makes.
_OPEN_SHEET = r"""async ([name, props]) => {
    const kit = await import(document.querySelector("link[href*='/kit-'][href$='.js']").href);
    const isOpener = (each) => typeof each === "function" && /,props:\w+\?\?\{\}/.test(each);
    Object.values(kit).find(isOpener)(name, props);
}"""
_COUNT_REQUESTS = """{
    const send = window.fetch;
    window.inFlight = 0;
    window.fetch = (...all) => { inFlight += 1; return send(...all).finally(() => inFlight -= 1); };
    performance.setResourceTimingBufferSize(5000);
}"""
_UNTIL_QUIET = """async () => {
    const fetched = () => performance.getEntriesByType("resource").length;
    for (let before = -1, tries = 0; inFlight > 0 || fetched() > before; tries += 1) {
        if (tries > 200) throw new Error("The screen never stops fetching.");
        before = fetched();
        await new Promise((resume) => setTimeout(resume, 200));
    }
}"""


@cache
def registered():
    return node.ask("screens")


def settle(page):
    """Wait until a screen has stopped fetching its parts, and check that none of them failed."""
    page.evaluate(_UNTIL_QUIET)
    expect(page.get_by_role("status", name="Loading")).to_have_count(0)
    failure = re.compile("That didn't (load|work)|Reload missing part|Nobody lives at")
    assert page.get_by_text(failure).count() == 0, page.locator("body").inner_text()


def watched(person):
    """Lets `settle` see this person's requests."""
    person.page.add_init_script(_COUNT_REQUESTS)
    return person


class Scene:
    """Ada is in a restaurant with Bayo, a ghost. She has an hour of play behind her, and an ad."""

    def __init__(self, people, server, device):
        self.server = server
        self.ada = ada = watched(people.player("Ada", device))
        self.bayo = bayo = people.player("Bayo")
        bayo.post("/api/ghosts")
        server.start_hunt()
        duel_by_api(ada, bayo, winner=ada)
        server.end_hour()
        bayo.post("/api/ghosts")
        server.start_hunt()
        self.round = server.now // 3600
        self.tile = next(
            lot.tile for lot in layout.directory(self.round, 420) if lot.kind == "restaurant"
        )
        for person in (ada, bayo):
            person.post(f"/api/places/{self.tile}/enter")
        bayo.post("/api/chat/city", {"text": "Who dares to challenge me?"})
        bayo.post("/api/gifts", {"to": ada.id, "amount": 5_00})
        ada.post("/api/reports", {"kind": "player", "id": bayo.id, "reason": "spam"})
        self._advertise()

    def _advertise(self):
        page = self.ada.page
        page.goto(self.ada.post("/api/ads", booking())["checkout_url"])
        self.ada.button("in test money").click()
        expect(page.get_by_role("heading", name="Your ad is live")).to_be_visible()
        self.order = page.url.rpartition("/")[2]
        mails = "\n".join(mail["text"] for mail in self.server.call("/_test/outbox")["mails"])
        page.goto(re.findall(r"Manage your ad: (\S+)", mails)[-1])
        expect(self.ada.button("Pause")).to_be_visible()

    def addresses(self, pattern):
        """A page's own address, and those under it that show something else."""
        under = {
            "/advertise/orders/:id": [self.order],
            "/arcade/:id?": ["", "uppy"],
            "/games/:id?": ["", "archery", "chess"],
            "/lite/:tab?": registered()["tabs"],
            "/spare-change/:screen?/:detail?": ["", "boards", "endings", "lives"],
        }
        base = pattern.partition("/:")[0]
        return [f"{base}/{each}" if each else base for each in under.get(pattern, [""])]

    def enter_lite(self):
        self.ada.open("/lite")
        # Last hour's results open by themselves, once.
        expect(self.ada.page.get_by_role("dialog")).to_be_visible()
        self.ada.page.keyboard.press("Escape")

    @contextmanager
    def sheet(self, name):
        page = self.ada.page
        dialogs = page.locator("dialog[open]")
        expect(dialogs).to_have_count(0)
        page.evaluate(_OPEN_SHEET, [name, self._props(name)])
        expect(dialogs.first).to_be_visible()
        settle(page)
        yield page
        while dialogs.count():
            page.go_back()
            page.wait_for_timeout(50)

    def _props(self, sheet):
        """A sheet that needs some and is missing here throws, which fails the test."""
        ada, bayo = self.ada, self.bayo.id
        regulars = f"/api/public/regulars/{self.round}/{self.tile}"
        makers = {
            "ad": lambda: {"id": ada.get("/api/billboards")["ads"][0]["id"]},
            "badge": lambda: {"badge": ada.get("/api/badges")["badges"][0], "isMine": True},
            "city-tab": lambda: {"id": "town"},
            "game": lambda: {"id": "archery"},
            "game-challenge": lambda: {"to": bayo, "name": "Bayo"},
            "ghost": lambda: {"id": bayo},
            "gift": lambda: {"to": bayo, "name": "Bayo"},
            "interview": lambda: {"paper": ada.post("/api/job/applications")["interview"]},
            "invitation": lambda: self.bayo.post(
                "/api/tables", {"game": "chess", "mode": "online", "to": ada.id}
            ),
            "place": lambda: {"tile": self.tile},
            "place-menu": lambda: {"dishes": ada.get("/api/interior")["menu"]},
            "player": lambda: {"id": bayo},
            "postcard": lambda: {"ride": "balloon"},
            "regular": lambda: ada.get(regulars)["regulars"][0],
            "report": lambda: {"kind": "player", "id": bayo},
            "results": lambda: {"round": self.round - 1},
            "table": lambda: ada.post("/api/tables", {"game": "oware", "mode": "computer"}),
            "versus": lambda: {
                "id": "archery",
                "challenge": ada.post("/api/game-challenges", {"game": "archery", "to": bayo})[
                    "id"
                ],
            },
        }
        return makers.get(sheet, dict)()

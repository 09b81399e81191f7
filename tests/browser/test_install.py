"""The site as an installed app: its manifest, and what its service worker keeps."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from chalicelib.local.chromium import find_chromium
from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import CHROMIUM_FLAGS
from tests.browser.people import PHONE, wait_until

_STORED = """async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({url}) => new URL(url).pathname);
}"""
_KEEP = """async (files) => {
    const {port1, port2} = new MessageChannel();
    const {active} = await navigator.serviceWorker.ready;
    active.postMessage({page: "/spare-change", files}, [port2]);
    return new Promise((resolve) => { port1.onmessage = ({data}) => resolve(data); });
}"""


@pytest.fixture
def own_profile(browser, tmp_path_factory):
    """Chromium installs nothing from a private window, which every other context is."""
    context = browser.browser_type.launch_persistent_context(
        tmp_path_factory.mktemp("profile"), executable_path=find_chromium(), args=CHROMIUM_FLAGS
    )
    yield context
    context.close()


def under_the_worker(person, path):
    page = person.open(path).page
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    assert page.reload().from_service_worker
    return page


def keep_spare_change(person):
    page = person.open("/spare-change").page
    # The worker keeps the page, and the page keeps its rules, in either order.
    for part in ("/spare-change", "/api/public/street/rules/"):
        wait_until(page, lambda part=part: part in " ".join(page.evaluate(_STORED)), part)
    return page


def test_chromium_would_install_it(own_profile, server):
    page = own_profile.pages[0]
    tools = own_profile.new_cdp_session(page)
    page.goto(f"{server.url}/favicon.svg")
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"]

    page.goto(f"{server.url}/lite")

    assert tools.send("Page.getAppManifest")["errors"] == []
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    icons = page.request.get(f"{server.url}/manifest.webmanifest").json()["icons"]
    for icon in icons:
        picture = Image.open(io.BytesIO(page.request.get(server.url + icon["src"]).body()))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]
        fills_its_corner = picture.convert("RGBA").getpixel((0, 0))[3] == 255
        assert fills_its_corner == (icon.get("purpose") == "maskable")
    assert any(icon.get("purpose") == "maskable" for icon in icons)


def test_offline_there_is_a_page_that_says_so_and_nothing_private_was_kept(people, watchdog):
    watchdog.allow("ERR_INTERNET_DISCONNECTED")
    watchdog.allow("ERR_FAILED")
    ada = people.player("Ada", PHONE)
    page = under_the_worker(ada, "/lite/wallet")
    expect(ada.button("Your balance")).to_contain_text("₥200")
    assert page.evaluate(_STORED) == []
    keep_spare_change(ada)
    public = ("/assets/", "/api/public/street/rules/")
    assert [path for path in page.evaluate(_STORED) if not path.startswith(public)] == [
        "/spare-change"
    ]

    ada.context.set_offline(True)
    page.goto("/lite/wallet")
    expect(page.get_by_role("heading", name="You're offline")).to_be_visible()
    expect(page.get_by_role("link", name="Play Spare Change offline")).to_be_visible()
    assert_accessible(page)

    ada.context.set_offline(False)
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("tabpanel", name="Wallet")).to_contain_text("+₥200")


def test_a_kept_page_is_never_shown_while_there_is_a_network(people):
    visitor = people.visitor()
    page = keep_spare_change(visitor)
    kept = page.evaluate(_STORED)

    assert page.evaluate(_KEEP, ["/assets/of-an-old-release.js", "/api/me"]) is False
    assert page.evaluate(_STORED) == kept

    page.evaluate(
        """async () => (await caches.open("page:/spare-change"))
            .put("/spare-change", new Response("An old release"))"""
    )
    reply = page.reload()
    assert reply.from_service_worker
    assert reply.body() == visitor.context.request.get("/index.html").body()

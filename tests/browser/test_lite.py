import gzip

from playwright.sync_api import expect

from tests.browser.people import PHONE, wait_until
from tests.browser.screens import settle, watched

FIRST_LOAD_LIMIT_BYTES = 120_000
MARKUP = "<img src=x onerror=a()>"


def record_requests(person):
    requests = []
    person.page.on("request", lambda request: requests.append(request))
    return requests


def test_a_visitor_watches_the_town_change_without_signing_in(people, server):
    visitor = people.visitor(PHONE)
    requests = record_requests(visitor)
    page = visitor.open().page
    expect(page.get_by_role("heading", level=1)).to_have_text(server.call("/api/town")["name"])
    expect(page.get_by_role("timer", name="Game clock")).to_contain_text("to the hunt")

    people.player("Ada").post("/api/ghosts")
    server.start_hunt()

    expect(page.get_by_role("banner")).to_contain_text("The hunt is on")
    expect(page.get_by_text("Ada", exact=True).first).to_be_visible()
    assert not any(request.url.endswith("/api/me") for request in requests)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_first_load_is_small_and_has_no_three_js(people, server):
    ada = people.player("Ada", PHONE)
    ada.post("/api/ghosts")
    server.start_hunt()
    requests = record_requests(ada)
    watched(ada).open()
    expect(ada.button("Your balance")).to_be_visible()
    # On a busy computer the network can fall idle before the lazy parts are asked for.
    lazy = ("TownMap-", "Interruptions-", "Watcher-", "faces-")
    wait_until(ada.page, lambda: all(any(part in r.url for r in requests) for part in lazy), lazy)
    settle(ada.page)

    files = {request.url for request in requests if "/api/" not in request.url}
    # The browser fetches these two itself, so the page never sees the requests.
    files |= {f"{server.url}/sw.js", f"{server.url}/manifest.webmanifest"}
    bodies = [ada.context.request.get(url).body() for url in files]
    size = sum(len(gzip.compress(body)) for body in bodies)
    print(f"Lite's first load: {size:,} bytes in {len(files)} files")
    assert any(url.endswith(".woff2") for url in files)
    assert size <= FIRST_LOAD_LIMIT_BYTES
    assert not any(b"__THREE__" in body for body in bodies)


def test_the_clock_turns_red_in_the_last_30_seconds_of_the_hour(people, server):
    server.start_hunt()
    clock = people.visitor().open().page.get_by_role("timer", name="Game clock")
    red = "rgb(217, 47, 72)"
    expect(clock).not_to_have_css("background-color", red)

    server.set_clock(server.call("/api/town")["ends_at"] - 25)

    expect(clock).to_have_css("background-color", red)


def test_the_wallet_follows_the_balance_and_says_why_it_moved(people):
    ada = people.player("Ada", PHONE).open()
    ada.page.get_by_role("tab", name="Wallet").click()
    wallet = ada.page.get_by_role("tabpanel", name="Wallet")
    expect(wallet).to_contain_text("+₥200")

    ada.post("/api/ghosts")

    expect(ada.button("Your balance")).to_contain_text("₥100")
    [reason] = ada.get("/api/wallet/history")["entries"][0]["lines"]
    stake = wallet.get_by_role("listitem").filter(has_text=reason["text"])
    expect(stake).to_contain_text("−₥100")
    expect(stake).to_contain_text("Balance ₥100")


def test_the_balance_still_arrives_when_the_socket_is_down(people):
    ada = people.player("Ada")
    ada.page.route_web_socket("**/ws", lambda socket: socket.close())
    expect(ada.open().button("Your balance")).to_contain_text("₥200")

    ada.post("/api/ghosts")

    expect(ada.button("Your balance")).to_contain_text("₥100")


def test_markup_in_a_name_stays_text(people):
    player = people.player(MARKUP)
    player.post("/api/ghosts")
    page = player.open().page

    for opener, name in (("Your balance", "Wallet"), ("Menu", "Menu")):
        player.button(opener).click()
        expect(player.dialog(name).get_by_text(MARKUP)).to_be_visible()
        expect(page.locator("img[onerror]")).to_have_count(0)
        player.button("Close").click()


def test_back_closes_a_sheet_and_a_closed_sheet_leaves_no_history(people, server):
    visitor = people.visitor().open()
    page = visitor.page
    page.get_by_role("tab", name="Wallet").click()

    visitor.button("Menu").click()
    visitor.button("How to play").click()
    expect(visitor.dialog("How to play")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page).to_have_url(server.url + "/lite/wallet")

    visitor.button("Menu").click()
    expect(visitor.dialog("Menu")).to_be_visible()
    page.keyboard.press("Escape")
    expect(visitor.button("Menu")).to_be_focused()
    page.go_back()
    expect(page).to_have_url(server.url + "/lite")


def test_sound_starts_off_and_choices_outlive_a_reload(people):
    visitor = people.visitor().open()
    sound = visitor.page.get_by_role("switch", name="Sound")
    visitor.button("Menu").click()
    expect(sound).not_to_be_checked()
    sound.click()
    visitor.page.get_by_role("tab", name="Dark").click()

    visitor.page.reload()
    visitor.button("Menu").click()

    expect(sound).to_be_checked()
    expect(visitor.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_losing_the_connection_shows_a_banner_until_it_is_back(people, watchdog):
    watchdog.allow("ERR_INTERNET_DISCONNECTED")
    visitor = people.visitor().open()
    visitor.page.wait_for_load_state("networkidle")
    banner = visitor.page.get_by_text("Trying to reconnect")

    visitor.context.set_offline(True)
    expect(banner).to_be_visible()
    visitor.context.set_offline(False)
    expect(banner).to_be_hidden()


def test_code_that_fails_to_load_breaks_only_its_own_part(people, watchdog):
    watchdog.allow("MenuSheet")
    visitor = people.visitor().open()
    visitor.page.route("**/MenuSheet*.js", lambda route: route.abort())

    visitor.button("Menu").click()
    expect(visitor.button("Reload")).to_be_visible()
    visitor.button("Close").click()

    expect(visitor.page.get_by_role("timer", name="Game clock")).to_be_visible()


def test_an_unknown_address_says_so_and_starts_no_polling(people):
    visitor = people.visitor()
    requests = record_requests(visitor)
    page = visitor.open("/nowhere").page
    expect(page.get_by_text("Nobody lives at this address")).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert not any("/api/" in request.url for request in requests)

    visitor.button("Back to town").click()
    expect(page.get_by_role("timer", name="Game clock")).to_be_visible()

import re

from PIL import Image
from playwright.sync_api import expect

from tests.ads.shop import booking, saved
from tests.browser.accessibility import assert_accessible
from tests.browser.operating import open_console
from tests.browser.people import DESKTOP, PHONE

HEADLINE = "<img src=x onerror=alert(1)> Jollof all day"


def upload(page, name, data):
    file = {"name": name, "mimeType": "image/jpeg", "buffer": data}
    page.get_by_label("picture").and_(page.locator("input")).set_input_files(file)


def phone_photo():
    """Twelve megapixels of noise, far over 4 MB, and stored on its side."""
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = saved(Image.effect_noise((3000, 4000), 80), quality=90, exif=exif)
    assert len(photo) > 4 * 1024 * 1024
    return photo


def emailed(server, pattern):
    texts = [mail["text"] for mail in server.call("/_test/outbox")["mails"]]
    return re.findall(pattern, "\n".join(texts))[-1]


def figure(page, name):
    return page.get_by_role("listitem", name=name, exact=True).locator("strong")


def test_from_booking_through_payment_to_a_rewarded_tap_and_the_numbers(people, server):
    shop = people.visitor(PHONE).open("/lite")
    page = shop.page
    shop.button("Your ad here").click()

    upload(page, "menu.jpg", b"not a picture")
    expect(page.get_by_role("alert")).to_contain_text("not a picture")
    upload(page, "photo.jpg", phone_photo())
    preview = page.get_by_role("figure", name="Billboard preview")
    expect(preview.locator("img")).to_have_js_property("naturalHeight", 720)
    page.get_by_label("Business name").fill("Corner Buka")
    page.get_by_label("Headline").fill(HEADLINE)
    expect(preview).to_contain_text(HEADLINE)
    page.get_by_label("Link").fill("javascript:alert(1)")
    page.get_by_label("Weekly budget").fill("₦5 000")
    page.get_by_role("radio", name="2").check()
    page.get_by_label("Email").fill("buka@example.org")
    shop.button("Pay ₦10,000").click()
    expect(page.get_by_role("alert")).to_contain_text("http or https")
    expect(page.get_by_label("Link")).to_be_focused()
    page.get_by_label("Link").fill(f"{server.url}/_local/outbox")
    shop.button("Pay ₦10,000").click()

    expect(page.get_by_role("heading", name="Test checkout")).to_be_visible()
    page.get_by_role("link", name="Go back without paying").click()
    expect(page.get_by_label("Headline")).to_have_value(HEADLINE)
    shop.button("Pay ₦10,000").click()
    shop.button("Pay ₦10,000 in test money").click()
    expect(page.get_by_role("heading", name="Your ad is live")).to_be_visible()

    ada = people.player("Ada", DESKTOP).open("/lite")
    ada.button("Jollof all day").scroll_into_view_if_needed()
    expect(ada.button("Jollof all day").locator("img")).to_have_js_property("naturalWidth", 960)
    ada.button("Jollof all day").click()
    with ada.context.expect_page() as visit:
        ada.button("Visit Corner Buka").click()
    expect(visit.value).to_have_url(f"{server.url}/_local/outbox")
    expect(ada.dialog("Corner Buka")).to_contain_text("You earned ₥5")
    assert ada.mint == 205_00

    page.goto(emailed(server, r"Manage your ad: (\S+)"))
    for name in ("Rewarded taps", "Link clicks", "Opens", "People"):
        expect(figure(page, name)).to_have_text("1")
    expect(figure(page, "Seen on billboards")).not_to_have_text("0")
    expect(page.get_by_text("399 taps left")).to_be_visible()
    expect(page).to_have_url("/advertiser")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_ad_is_managed_by_its_advertiser_and_held_by_an_operator(people, server):
    shop = people.visitor()
    page = shop.page
    page.goto(shop.post("/api/ads", booking())["checkout_url"])
    shop.button("Pay, but lose the webhook").click()
    shop.button("See your numbers").click()
    page.get_by_label("Email").fill("buka@example.org")
    shop.button("Email me a code").click()
    expect(page.get_by_label("Code")).to_be_visible()
    page.get_by_label("Code").fill(emailed(server, r"Type (\d{6})"))
    shop.button("Sign in").click()

    shop.button("Pause").click()
    expect(shop.button("Resume")).to_be_visible()
    assert server.call("/api/billboards")["ads"] == []
    shop.button("Resume").click()
    shop.button("Edit").click()
    page.get_by_label("Headline").fill("Suya tonight")
    shop.button("Save changes").click()
    expect(page.get_by_text("Saved, and live.")).to_be_visible()
    (ad,) = server.call("/api/billboards")["ads"]
    assert ad["headline"] == "Suya tonight"
    picture = shop.context.request.get(ad["picture_url"], headers={"Accept": "image/webp,*/*"})
    assert picture.body().startswith(b"\xff\xd8\xff")

    shop.button("Top up").click()
    shop.button("Pay ₦5,000").click()
    shop.button("in test money").click()
    shop.button("See your numbers").click()
    expect(page.get_by_text("14 days left")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    assert "2026-12-25,Corner Buka" in download.value.path().read_text()

    operator = open_console(people, server, "/ops/ads")
    operator.page.get_by_label("Reason for a hold").fill("Misleading prices.")
    operator.button("Hold", exact=True).click()
    expect(operator.page.get_by_text("Nothing to review")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Misleading prices.")).to_be_visible()
    operator.page.get_by_role("tab", name="All ads").click()
    operator.button("Release").click()
    expect(operator.page.get_by_text("Live", exact=True)).to_be_visible()


def test_an_advertiser_changes_address_and_then_leaves(people, server):
    shop = people.visitor(PHONE)
    page = shop.page
    page.goto(shop.post("/api/ads", booking())["checkout_url"])
    shop.button("in test money").click()
    expect(page.get_by_role("heading", name="Your ad is live")).to_be_visible()
    page.goto(emailed(server, r"Manage your ad: (\S+)"))

    shop.button("Change address").click()
    page.get_by_label("New email").fill("office@example.org")
    shop.button("Email me the codes").click()
    page.get_by_label("old address").fill("000")
    page.get_by_label("new address").fill(emailed(server, r"Type (\d{6}) to manage"))
    shop.button("Move my ads").click()
    expect(page.get_by_role("alert")).to_contain_text("buka@example.org")
    assert_accessible(page)
    page.get_by_label("old address").fill(emailed(server, r"Type (\d{6}) to move"))
    shop.button("Move my ads").click()
    expect(page.get_by_text("reports go to office@example.org")).to_be_visible()

    shop.button("Delete account").click()
    expect(shop.dialog("Delete your account")).to_contain_text("ends 1 unfinished ad")
    shop.button("Email me a code").click()
    expect(page.get_by_label("Code")).to_be_visible()
    page.get_by_label("Code").fill(emailed(server, r"Type (\d{6}) to delete"))
    assert_accessible(page)
    shop.button("Delete my account").click()
    expect(page.get_by_role("heading", name="Manage your ads")).to_be_visible()
    assert server.call("/api/billboards")["ads"] == []

import io

import pytest
from PIL import Image, ImageCms

from chalicelib.core import media
from tests.ads.providers import Paystack, Stripe
from tests.ads.shop import booking, encoded, saved, showing, tap

RED, BLUE, WHITE = (220, 30, 30), (30, 30, 220), (255, 255, 255)


def flag():
    """Red on the left and blue on the right."""
    picture = Image.new("RGB", (200, 100), BLUE)
    picture.paste(RED, (0, 0, 100, 100))
    return picture


def from_a_phone(kind, **options):
    """Stored on its side, with a note of which way is up and of where it was taken."""
    exif = Image.Exif()
    exif[0x0112] = 6
    exif.get_ifd(0x8825)[2] = (6.0, 27.0, 0.0)
    return saved(flag().rotate(90, expand=True), kind, exif=exif, comment=b"home", **options)


def with_a_mistyped_tag():
    """Its latitude is marked as text, where numbers belong."""
    photo, as_numbers, as_text = from_a_phone("JPEG"), b"\0\2\0\5", b"\0\2\0\2"
    assert as_numbers in photo
    return photo.replace(as_numbers, as_text, 1)


def half_clear():
    picture = Image.new("RGBA", (200, 100))
    picture.paste(RED, (0, 0, 100, 100))
    return picture


def published(town, shop, upload):
    shop.advertise(picture=upload)
    (ad,) = town.visitor.get("/api/billboards").ok["ads"]
    return media.read(ad["picture_url"].removeprefix("/")).data


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
GREY = (128, 128, 128)
UPLOADS = {
    "rotated JPEG": (from_a_phone("JPEG"), RED, BLUE),
    "faulty EXIF": (with_a_mistyped_tag(), RED, BLUE),
    "MPO": (from_a_phone("MPO", save_all=True, append_images=[flag()]), RED, BLUE),
    "rotated WebP": (from_a_phone("WEBP"), RED, BLUE),
    "CMYK": (saved(flag().convert("CMYK")), RED, BLUE),
    "colour profile": (saved(flag(), icc_profile=SRGB), RED, BLUE),
    "broken profile": (saved(flag(), icc_profile=b"nonsense"), RED, BLUE),
    "transparent PNG": (saved(half_clear(), "PNG"), RED, WHITE),
    "transparent GIF": (saved(half_clear(), "GIF"), RED, WHITE),
    "16-bit PNG": (saved(Image.new("I;16", (200, 100), 128 * 257), "PNG"), GREY, GREY),
}


@pytest.mark.parametrize(("upload", "left", "right"), UPLOADS.values(), ids=UPLOADS)
def test_a_picture_comes_out_upright_in_its_colours_and_bare(town, shop, upload, left, right):
    picture = Image.open(io.BytesIO(published(town, shop, encoded(upload))))
    assert (picture.format, picture.mode, picture.size) == ("JPEG", "RGB", (200, 100))
    assert picture.getpixel((50, 50)) == pytest.approx(left, abs=8)
    assert picture.getpixel((150, 50)) == pytest.approx(right, abs=8)
    assert not {"exif", "comment", "icc_profile", "mp", "xmp"} & picture.info.keys()


def test_a_large_picture_in_a_data_url_is_shrunk(town, shop):
    upload = "data:image/jpeg;base64," + encoded(saved(flag().resize((4000, 2000))))
    assert Image.open(io.BytesIO(published(town, shop, upload))).size == (960, 480)


REFUSALS = {
    "text": ({"picture": encoded(b"hello")}, "not a picture"),
    "SVG": ({"picture": encoded(b"<svg onload='alert(1)'/>")}, "not a picture"),
    "no picture": ({"picture": ""}, "not a picture"),
    "not base64": ({"picture": "é!"}, "base64"),
    "cut short": ({"picture": encoded(saved(flag(), "PNG")[:120])}, "damaged"),
    "heavy": ({"picture": encoded(saved(flag()) + bytes(4 * 1024 * 1024))}, "over 4 MB"),
    "vast": ({"picture": encoded(saved(Image.new("1", (7100, 7100)), "PNG"))}, "50 megapixels"),
    "small budget": ({"weekly_budget": 4_999_99}, "smallest weekly budget is ₦5,000"),
    "no budget": ({"weekly_budget": 0}, "smallest weekly budget"),
    "negative budget": ({"weekly_budget": -1}, "weekly_budget: This must be at least 0."),
    "absurd budget": ({"weekly_budget": 10**30}, "at most"),
    "fraction": ({"weekly_budget": 500000.5}, "weekly_budget"),
    "no weeks": ({"weeks": 0}, "1 to 8 weeks"),
    "nine weeks": ({"weeks": 9}, "1 to 8 weeks"),
    "script": ({"link": " JavaScript:alert(1)"}, "http or https"),
    "split script": ({"link": "java\tscript:alert(1)"}, "http or https"),
    "ftp": ({"link": "ftp://example.org"}, "http or https"),
    "disguise": ({"link": "https://bank.example@example.org"}, "http or https"),
    "words": ({"link": "ask at the counter"}, "http or https"),
    "blank brand": ({"brand": "\u200b "}, "business name needs"),
    "long headline": ({"headline": "x" * 81}, "1 to 80 characters"),
    "email": ({"email": "buka"}, "email address"),
    "robot": ({"robot_token": "no"}, "robot check"),
}


@pytest.mark.parametrize(("changes", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_bad_input_is_told_its_cause(shop, changes, cause):
    reply = shop.post("/api/ads", booking(**changes))
    assert reply.code
    assert cause in reply.json["error"]["message"]


@pytest.mark.parametrize(
    ("provider", "limit"),
    [(Stripe, "₦999,999.99"), (Paystack, "₦5,000,000")],
    indirect=["provider"],
)
def test_an_order_is_within_our_limit_and_the_providers(shop, limit):
    reply = shop.post("/api/ads", booking(weekly_budget=700_000_00, weeks=8))
    assert f"at most {limit}." in reply.json["error"]["message"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("shop.example.org", "https://shop.example.org/"),
        (" shop.example.org:8443/menu?a=1 ", "https://shop.example.org:8443/menu?a=1"),
        ("HTTP://Shop.Example.org", "http://shop.example.org/"),
        ("", None),
    ],
)
def test_a_link_is_kept_as_a_web_address(shop, typed, kept):
    assert shop.dashboard(shop.advertise(link=typed))["ad"]["link"] == kept


def test_a_repeated_booking_opens_one_checkout(shop):
    first, again = (shop.post("/api/ads", booking(), key="once") for _ in range(2))
    assert (first.status, first.json) == (201, again.json)


def test_the_forecast_follows_recent_players(town, shop):
    def forecast():
        return town.visitor.get("/api/public/ad-offer").ok["forecast"]

    assert forecast()["likely_taps_a_week"] == 0
    ad = shop.advertise()
    assert showing(town) == [ad]
    ada, *_ = [town.ghost(name) for name in ("Ada", "Bayo", "Chidi", "Dara")]
    tap(ada, ad)
    town.player("Idle")
    assert forecast() == {
        "players_a_day": 4,
        "most_taps_a_week": 28,
        "likely_taps_a_week": 7,
        "tap_percent": 25,
        "measured": False,
    }
    town.timers = False
    town.wait(days=9)
    assert forecast()["players_a_day"] == 0

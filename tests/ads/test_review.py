import base64
import json
from email import message_from_bytes

from chalicelib.ads.rules import WEEK, AdRules
from chalicelib.core import media
from tests.ads.shop import showing, tap


def queue(operator):
    return [case["ad"]["id"] for case in operator.get("/api/ops/ads").ok["cases"]]


def test_the_advertiser_sees_a_hold_and_cannot_undo_it(town, shop):
    root, ad = town.operator(), shop.advertise()
    ordered_earlier = shop.top_up(ad)
    assert root.post(f"/api/ops/ads/{ad}/hold", {"reason": " "}).code == "invalid_input"
    root.post(f"/api/ops/ads/{ad}/hold", {"reason": "Misleading prices."})
    assert shop.dashboard(ad)["ad"]["hold_reason"] == "Misleading prices."
    assert "Misleading prices." in shop.mails("on hold")[0].text
    assert queue(root) == []

    assert shop.set_paused(ad, False).code == "ad_held"
    assert shop.post(f"/api/ops/ads/{ad}/release", {"edition": 1}).status == 401
    assert shop.edit(ad).ok["status"] == "held"
    shop.pay(ordered_earlier)
    assert (showing(town), tap(town.player("Ada"), ad)["reward"]) == ([], 0)

    assert queue(root) == [ad]
    root.post(f"/api/ops/ads/{ad}/release", {"edition": 2})
    assert showing(town) == [ad]
    assert len(shop.mails("released")) == 1
    assert {action for action, _, _ in root.log} >= {"held an ad", "released an ad"}


def test_with_review_first_new_and_edited_ads_wait_for_approval(town, shop):
    town.configure(AdRules, ad_review_first=True)
    ad = shop.advertise()
    town.wait(days=2)
    root = town.operator()
    assert (showing(town), queue(root), shop.mails("live")) == ([], [ad], [])
    root.post(f"/api/ops/ads/{ad}/release", {"edition": 1})
    assert (showing(town), queue(root)) == ([ad], [])
    assert shop.dashboard(ad)["ad"]["ends_at"] == town.now + WEEK

    assert shop.edit(ad).ok["status"] == "in_review"
    assert root.post(f"/api/ops/ads/{ad}/release", {"edition": 1}).code == "ad_changed"
    assert showing(town) == []


def test_the_operators_notice_carries_the_picture(town, shop):
    calls = []
    town.cloud.faults.watchers.append(calls.append)
    ad = shop.advertise()
    sent = [json.loads(call.body)["Content"]["Raw"] for call in calls if call.service == "sesv2"]
    mails = [message_from_bytes(base64.b64decode(raw["Data"])) for raw in sent]
    (notice,) = [mail for mail in mails if mail["Subject"].startswith("New ad")]
    picture = media.read(shop.dashboard(ad)["ad"]["picture_url"][1:])
    assert notice.get_payload(1).get_payload(decode=True) == picture.data


def test_a_reported_ad_reaches_operators_who_can_take_it_down(town, shop):
    root, ada, ad = town.operator(), town.player("Ada"), shop.advertise()
    assert ada.post("/api/reports", {"kind": "ad", "id": ad, "reason": "spam"}).code is None
    shop.edit(ad)
    (report,) = root.get("/api/ops/reports").ok["reports"]
    assert "Corner Buka: Jollof all day" in json.dumps(report)
    root.post(f"/api/ops/reports/{report['id']}/verdict", {"outcome": "removed"})
    assert showing(town) == []
    assert "reported" in shop.dashboard(ad)["ad"]["hold_reason"]

import hashlib

from chalicelib.core import bundles
from chalicelib.streetlife.routes import public as public_routes
from tests.streetlife.living import begin, live, public

FEEDBACK = {"kind": "idea", "text": "More dogs", "page": "/spare-change", "language": "en"}


def note(town, text):
    return town.visitor.post("/api/street/notes", {"city": "bangkok", "text": text, "name": "Lek"})


def test_a_grave_takes_one_candle_from_each_player(town):
    line = live(town.visitor, "Lek")["line"]
    for device in ("phone", "phone", "laptop"):
        assert town.visitor.post(f"/api/street/lives/{line['id']}/candles", {"device": device}).ok
    (grave,) = public(town, f"cities/{line['facts']['city']}/traces")["lives"]
    assert (grave["life"]["name"], grave["candles"]) == ("Lek", 2)


def test_a_note_is_short_clean_and_has_no_link(town):
    refused = [
        note(town, text).code for text in ("x", "x" * 81, "see shop.example.org", "fuck off")
    ]
    assert refused == ["bad_note", "bad_note", "no_links", "rude_words"]
    assert note(town, "ก๊อกหลังวัดยังใช้ได้").ok["name"] == "Lek"


def test_an_operator_hides_and_restores_notes_and_names(town):
    root, left = town.operator(), note(town, "The tap works").ok
    who = live(town.visitor, "Lek")["line"]["who"]
    for hidden in (True, False):
        root.put(f"/api/ops/street/notes/{left['id']}", {"hidden": hidden})
        root.put(f"/api/ops/street/names/{who}", {"hidden": hidden})
        assert len(public(town, "cities/bangkok/traces")["notes"]) == (not hidden)
        assert public(town, "boards/all")["rows"][0]["name"] == (None if hidden else "Lek")
    overview = root.get("/api/ops/street").ok
    assert (overview["days"][-1]["players"], len(overview["days"])) == (1, 30)


def test_feedback_reaches_the_operator_six_times_an_hour(town, monkeypatch):
    root = town.operator()
    monkeypatch.delenv("NEWTOWN_TESTING")
    codes = [town.visitor.post("/api/street/feedback", FEEDBACK).code for _ in range(7)]
    assert codes == [None] * 6 + ["slow_down"]
    newest = root.get("/api/ops/street/feedback").ok["feedback"][0]
    root.put(f"/api/ops/street/feedback/{newest['id']}", {"done": True})
    assert root.get("/api/ops/street/feedback").ok["feedback"][0] == newest | {"done": True}


def test_a_recovery_code_brings_an_album_to_another_device(town):
    code = town.visitor.post("/api/street/album", {"endings": ["dog_shelter", "made_up"]}).ok[
        "code"
    ]
    typed = f" {code[:6].upper()}-{code[6:]} "
    recovered = town.visitor.post("/api/street/album", {"code": typed, "endings": ["long_fever"]})
    assert recovered.ok["endings"] == ["dog_shelter", "long_fever"]
    assert town.visitor.post("/api/street/album", {"code": "x", "endings": []}).code == "not_found"


def test_a_reported_note_joins_the_queue_once_for_all_guests_and_can_be_taken_down(town):
    root, ada = town.operator(), town.player("Ada")
    path = f"/api/street/notes/{note(town, 'Buy my pills').ok['id']}/reports"
    for reporter in (town.visitor, town.visitor, ada):
        assert reporter.post(path, {"reason": "spam"}).code is None
    queue = root.get("/api/ops/reports").ok["reports"]
    assert [report["evidence"]["text"] for report in queue] == ["Buy my pills"] * 2
    assert {(report["reporter"] or {}).get("name") for report in queue} == {None, "Ada"}
    root.post(f"/api/ops/reports/{queue[0]['id']}/verdict", {"outcome": "removed"})
    assert public(town, "cities/bangkok/traces")["notes"] == []
    assert town.visitor.post("/api/street/notes/x/reports", {"reason": "spam"}).code == "not_found"


def test_every_name_is_listed_a_page_at_a_time(town, monkeypatch):
    monkeypatch.setattr(public_routes, "PLAYER_ROWS", 2)
    for name in ("Lek", "Noi", "Nok", "Dao"):
        begin(town.visitor, name)
    first = public(town, "players")
    second = public(town, f"more-players/{first['before']}")
    listed = first["players"] + second["players"]
    assert sorted(player["name"] for player in listed) == ["Dao", "Lek", "Noi", "Nok"]
    assert second["before"] is None

    root = town.operator()
    root.put(f"/api/ops/street/names/{listed[3]['who']}", {"hidden": True})
    assert root.get("/api/ops/street/names?hidden=true").ok["players"] == listed[3:]
    assert root.get(f"/api/ops/street/names?before={first['before']}").ok["players"] == listed[2:3]


def test_rules_that_a_browser_fetched_are_still_served_after_a_release(town, monkeypatch):
    version = bundles.version_of("streetlife")
    path = f"/api/public/street/rules/{version}"
    script = town.visitor.get(path).text
    assert hashlib.sha256(script.encode()).hexdigest().startswith(version)
    monkeypatch.setattr(bundles, "version_of", lambda name: "0" * 16)
    monkeypatch.setattr(bundles, "_built", lambda name: "var bundle = {}")
    assert town.visitor.get(path).text == script
    assert town.visitor.get(f"/api/public/street/rules/{'f' * 16}").code == "not_found"

import json

import pytest

from chalicelib.core import dispatch, memo, openapi, storage_format
from chalicelib.core.calls import Call
from chalicelib.core.routing import ROUTES
from chalicelib.core.work import transact
from tests.support.racing import at_once

BAD_BODIES = [
    (b"{not json", "bad_json"),
    (b"\xff\xfe", "bad_json"),
    (b'{"ghost": "\\ud800"}', "bad_json"),
    (b'{"ghost": ' + b"[" * 5000 + b"]" * 5000 + b"}", "bad_json"),
    (b"[]", "invalid_input"),
    (b"", "invalid_input"),
    (b'{"ghost": 7}', "invalid_input"),
    (b'{"ghost": "a#b"}', "invalid_input"),
    (json.dumps({"ghost": "x" * 20_000}).encode(), "too_large"),
]


def test_bad_input_is_named_and_changes_nothing(town):
    bayo = town.hunter("Bayo")
    town.start_hunt()
    before = town.cloud.database.items()
    for body, code in BAD_BODIES:
        assert bayo.send("POST", "/api/duels", raw=body).code == code
    for turn in (1.5, "1", True, 10**30, None):
        assert "turn" in bayo.throw("1-a-b-1", turn, "rock").json["error"]["message"]
    assert bayo.get("/api/duels/" + "x" * 3000).code == "invalid_input"
    assert bayo.post("/api/ghosts", key="k" * 201).code == "bad_idempotency_key"
    assert town.cloud.database.items() == before


def test_a_visitor_hears_sign_in_before_anything_about_the_body(town):
    assert town.visitor.send("POST", "/api/duels", raw=b"{").status == 401


def test_unknown_addresses_and_methods_get_our_own_errors(town):
    assert town.visitor.get("/api/nothing").code == "not_found"
    assert town.visitor.delete("/api/town").header("allow") == "GET"


def test_a_write_from_another_site_is_refused(town):
    ada = town.player("Ada")
    assert ada.post("/api/ghosts", headers={"origin": "https://example.org"}).status == 403
    assert ada.post("/api/ghosts", headers={"origin": "http://127.0.0.1:8000"}).status == 200


def test_a_call_that_skips_cloudfront_is_refused(town):
    assert dispatch.answer(Call("GET", "/api/town", {})).status == 403


def test_a_repeat_gets_the_first_reply_and_another_body_gets_422(town):
    ada, efe, bayo = town.ghost("Ada"), town.ghost("Efe"), town.hunter("Bayo")
    town.start_hunt()
    replies = at_once(*[lambda: bayo.post("/api/duels", {"ghost": ada.id}, key="k")] * 6)
    assert {(reply.status, reply.text) for reply in replies} == {(200, replies[0].text)}
    assert bayo.post("/api/duels", {"ghost": efe.id}, key="k").status == 422
    assert bayo.mint == 190_00


def test_a_repeat_that_is_overtaken_between_its_reads_still_gets_the_first_reply(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    town.start_hunt()
    firsts = []

    def overtake(request):
        if b"ghost#" in request.body:
            town.calm()
            firsts.append(bayo.post("/api/duels", {"ghost": ada.id}, key="k"))

    town.cloud.faults.watchers.append(overtake)
    assert bayo.post("/api/duels", {"ghost": ada.id}, key="k").ok == firsts[0].ok


def test_a_key_belongs_to_one_player(town):
    ada, efe = town.player("Ada"), town.player("Efe")
    assert [player.post("/api/ghosts", key="k").ok["id"] for player in (ada, efe)] == [
        ada.id,
        efe.id,
    ]


def test_only_public_replies_may_be_shared(town, monkeypatch):
    ada = town.player("Ada")
    monkeypatch.delenv("NEWTOWN_TESTING")
    assert "s-maxage=3" in ada.get("/api/town").header("cache-control")
    assert ada.get("/api/me").header("cache-control") == "no-store"
    for route in ROUTES:
        if route.cache_seconds:
            assert (route.method, route.guarded, "call" in route.hints) == ("GET", None, False)


def test_schemas_have_one_name_each(town):
    schemas = town.visitor.get("/api/openapi.json").ok["components"]["schemas"]
    assert schemas == openapi.document()["components"]["schemas"]
    assert [name for name in schemas if "__" in name] == []


@pytest.mark.parametrize(("version", "status"), [(1, 200), (99, 503)])
def test_data_from_a_later_release_is_left_alone(town, version, status):
    transact(lambda work: work.overwrite(storage_format.KEY.new(version=version)))
    memo.forget_all()
    assert town.visitor.get("/api/health").status == status

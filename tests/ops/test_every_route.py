"""Walks the OpenAPI document, so a route is covered from the day that it is added."""

import re

from chalicelib.core.routing import ROUTES
from tests.support.client import Client

# The writes that ask for no session, and what stands in for one.
OPEN_WRITES = {
    "POST /api/account/access": "a password",
    "POST /api/accounts": "the robot check",
    "POST /api/accounts/checks": "changes nothing",
    "POST /api/accounts/lookup": "changes nothing",
    "POST /api/ad-orders/{id}/checks": "only asks the provider about an order",
    "POST /api/ad-views": "only counts, at no cost to anyone",
    "POST /api/ads": "the robot check",
    "POST /api/ads/{id}/taps": "a visitor's tap earns nothing",
    "POST /api/advertiser/codes": "only sends a code to the advertiser's own address",
    "POST /api/advertiser/links": "an emailed link",
    "POST /api/advertiser/sessions": "an emailed code",
    "POST /api/ops/sessions": "a password and a one-time code",
    "POST /api/password-codes": "only sends a code to the account's own address",
    "POST /api/password-resets": "an emailed code",
    "POST /api/practice": "changes nothing",
    "POST /api/street/album": "its recovery code",
    "POST /api/street/feedback": "needs no account, and only operators read it",
    "POST /api/street/lives/{id}/candles": "only counts, once for each device",
    "POST /api/street/lives/{id}/finish": "the life's id, known only to whoever began it",
    "POST /api/sessions": "a password",
    "POST /api/tables": "a visitor's game earns nothing",
    "POST /api/tables/{id}/computer-moves": "the secret id of a visitor's table",
    "POST /api/tables/{id}/draw": "the secret id of a visitor's table",
    "POST /api/tables/{id}/moves": "the secret id of a visitor's table",
    "POST /api/tables/{id}/rematch": "the secret id of a visitor's table",
    "POST /api/tables/{id}/resign": "the secret id of a visitor's table",
    "POST /api/webhooks/paystack": "the provider's signature",
    "POST /api/webhooks/stripe": "the provider's signature",
}


def operations(town):
    document = town.visitor.get("/api/openapi.json").ok
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation


def guard_of(operation):
    """The kind of caller that an operation insists on, if any."""
    choices = operation.get("security", [{}])
    return None if {} in choices else next(iter(choices[0]))


def filled(path, value):
    return re.sub(r"{\w+}", value, path)


def call(client, method, url):
    # With a copy of the cookies, so that signing out does not end the walk.
    copy = Client(client.town)
    copy.cookies = dict(client.cookies)
    return copy.send(method, url, None if method == "GET" else {})


def test_the_document_lists_every_route(town):
    listed = {(method, path) for method, path, _ in operations(town)}
    assert listed == {(route.method, route.path) for route in ROUTES}


def test_a_guarded_route_turns_away_everyone_but_its_own_kind_of_caller(town):
    ada, root = town.player("Ada"), town.operator()
    forger = Client(town)
    forger.cookies = {"newtown": f"{ada.id}.guess", "newtown_ops": ada.cookies["newtown"]}
    callers = {"visitor": town.visitor, "forger": forger, "player": ada, "operator": root}
    before = town.cloud.database.items()

    answers = {
        (kind, method, path): call(caller, method, filled(path, ada.id)).status
        for method, path, operation in operations(town)
        for kind, caller in callers.items()
        if guard_of(operation) not in (None, kind)
    }

    assert len(answers) > 90
    assert {asked: status for asked, status in answers.items() if status != 401} == {}
    assert town.cloud.database.items() == before


def test_operator_routes_and_only_they_live_under_ops(town):
    under_ops, for_operators = set(), {("POST", "/api/ops/sessions")}
    for method, path, operation in operations(town):
        if path.startswith("/api/ops/"):
            under_ops.add((method, path))
        if guard_of(operation) == "operator":
            for_operators.add((method, path))
    assert under_ops == for_operators


def test_every_write_that_needs_no_session_is_listed_with_its_reason(town):
    unguarded = {
        f"{method} {path}"
        for method, path, operation in operations(town)
        if method != "GET" and "security" not in operation
    }
    assert unguarded - OPEN_WRITES.keys() == set()


def test_another_player_can_neither_read_nor_change_what_is_private(town):
    ada, bayo, eve = town.ghost("Ada"), town.player("Bayo"), town.player("Eve")
    duel_id = bayo.challenge(ada)
    ada.accept(duel_id)
    ada.throw(duel_id, 1, "scissors")
    before = ada.me, ada.duel(duel_id)
    private = (ada.email, "1990-05-17", "argon2", "your_throw")

    walked = 0
    for method, path, operation in operations(town):
        if "{" not in path or guard_of(operation) not in (None, "player"):
            continue
        for value in (ada.id, duel_id):
            reply = call(eve, method, filled(path, value))
            assert reply.status < 500, f"{method} {path}"
            assert [secret for secret in private if secret in reply.text] == [], path
            walked += 1

    assert walked > 10
    assert (ada.me, ada.duel(duel_id)) == before


def test_a_public_route_can_see_no_cookie(town):
    for route in ROUTES:
        if route.cache_seconds or route.path.startswith("/api/public/"):
            assert route.cache_seconds, f"{route.path} is under /api/public/ and is not cached"
            assert (route.method, route.guarded) == ("GET", None), route.path
            assert "call" not in route.hints, f"{route.path} could read a cookie"


def test_a_public_route_answers_a_player_as_it_does_a_visitor(town):
    ada = town.ghost("Ada")
    public = [path for _, path, operation in operations(town) if "x-cache-seconds" in operation]
    assert "/api/town" in public
    for path in public:
        url = filled(path.replace("{round}", str(town.round)), ada.id)
        signed_in, anonymous = ada.get(url), town.visitor.get(url)
        assert signed_in.text == anonymous.text, path
        assert signed_in.header("set-cookie") is None, path

import base64
import json
from collections import defaultdict
from urllib.parse import quote

from chalicelib.chat import authorship
from chalicelib.core import media
from chalicelib.core.work import transact
from chalicelib.flows import deletion, export
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import CREDITS_CREATED, Move, Reason, credits_of, wallet
from chalicelib.rounds.models import Hunter
from tests.places.going import go_into
from tests.support.client import mint
from tests.support.player import PASSWORD, sign_up_form
from tests.support.social import WEBM, city_room, say, speak


def exported(player):
    sections, url = defaultdict(list), "/api/account/export"
    while True:
        page = player.get(url).ok
        for name, records in page["sections"].items():
            sections[name] += records
        if page["after"] is None:
            return sections
        url = f"/api/account/export?after={quote(page['after'])}"


def delete(player, password=PASSWORD):
    return player.post("/api/account/deletion", {"password": password})


def give_credits(player, amount):
    move = Move(CREDITS_CREATED, credits_of(player.id), amount, Reason("test"))
    transact(lambda work: ledger.post(work, f"test/{player.id}", move))


def held(account):
    return transact(lambda work: ledger.balance(work, account))


def own_items(town, player):
    return [
        item for item in town.cloud.database.items() if item["pk"]["S"] == f"player#{player.id}"
    ]


def test_an_export_holds_the_whole_account_and_no_secret(town, monkeypatch):
    monkeypatch.setattr(export, "_PAGE_ITEMS", 2)
    ada, bayo = town.ghost("Ada"), town.player("Bayo")
    bayo.beat(ada)
    give_credits(ada, 300)

    data = exported(ada)
    assert data["player"][0]["email"] == ada.email
    assert data["career"][0]["ghost_losses"] == 1
    assert sum(entry["amount"] for entry in data["mint_history"]) == ada.mint
    assert [entry["amount"] for entry in data["credits_history"]] == [300]
    text = json.dumps(data)
    assert [secret for secret in ("argon2", "sessions", bayo.email) if secret in text] == []
    assert ada.get(f"/api/account/export?after=player%23{bayo.id}:").code == "bad_cursor"


def test_deletion_asks_for_the_password_and_counts_guesses(town):
    ada = town.player("Ada")
    assert [delete(ada, "guess").code for _ in range(6)] == ["wrong_password"] * 5 + ["locked"]
    assert ada.mint == mint(200)


def test_deleting_mid_duel_resolves_the_escrows_and_leaves_no_trace(town):
    ada, bayo = town.ghost("Adaeze"), town.player("Bayo")
    give_credits(ada, 300)
    duel_id = bayo.challenge(ada)

    assert delete(ada).ok == {}
    assert ada.get("/api/me").code == "sign_in"
    assert (bayo.mint, town.public["ghosts"]) == (mint(200), [])
    assert bayo.duel(duel_id)["ghost"]["name"] == "a former player"
    assert (held(wallet(ada.id)), held(credits_of(ada.id))) == (0, 0)
    everything = json.dumps(town.cloud.database.items()).lower()
    assert [trace for trace in ("adaeze", ada.email) if trace in everything] == []
    assert town.player("Adaeze", email=ada.email).id != ada.id


def test_a_hunter_who_leaves_frees_the_ghost(town):
    ada, bayo = town.ghost("Ada"), town.player("Bayo")
    bayo.challenge(ada)
    delete(bayo)
    assert (ada.me["play"]["state"], held(wallet(bayo.id))) == ("free", 0)


def test_a_prize_won_before_leaving_burns_and_what_it_wrote_is_swept(town):
    ada, bayo = town.ghost("Ada"), town.player("Bayo")
    for _ in range(3):
        bayo.lose_to(ada)
    delete(ada)
    assert [light["name"] for light in town.public["ghosts"]] == ["a former player"]
    town.end_hour()
    transact(lambda work: work.save(Hunter.key(1, ada.id).new()))
    town.wait(days=1)
    assert (held(wallet(ada.id)), own_items(town, ada)) == (0, [])


def test_a_large_account_is_deleted_over_many_tasks_through_faults(town, monkeypatch):
    monkeypatch.setattr(deletion, "_TRANSACTIONS_A_TASK", 2)
    monkeypatch.setattr(deletion, "_DELETES_A_TRANSACTION", 3)
    ada = town.player("Ada")
    transact(lambda work: [work.save(Hunter.key(number, ada.id).new()) for number in range(20)])
    town.cloud.faults.lost_messages = 1
    delete(ada)
    assert ada.post("/api/sessions", {"email": ada.email, "password": PASSWORD}).status == 401
    assert len(own_items(town, ada)) > 20

    town.calm()
    town.cloud.faults.conflicts = 0.2
    town.wait(minutes=1)
    assert own_items(town, ada) == []


def test_an_export_holds_what_the_player_said_and_nothing_said_to_them(town, monkeypatch):
    monkeypatch.setattr(authorship, "MESSAGES_A_PAGE", 2)
    monkeypatch.setattr(authorship, "AUDIO_BYTES_A_PAGE", 1)
    ada, bayo = town.player("Ada"), town.player("Bayo")
    speak(ada)
    say(ada, "last town")
    town.end_hour()
    say(bayo, "from Bayo", to=ada)
    say(ada, "just for you", to=bayo)
    speak(ada, to=bayo)

    said = exported(ada)["chat_message"]
    assert [(each["room"], each["to"], each["text"]) for each in said] == [
        ("city", None, ""),
        ("city", None, "last town"),
        ("private", bayo.id, "just for you"),
        ("private", bayo.id, ""),
    ]
    notes = [base64.b64decode(each["audio"]["audio"]) for each in said if each["audio"]]
    assert notes == [WEBM, WEBM]


def test_deletion_erases_what_the_player_said_and_takes_them_out_of_the_room(town, monkeypatch):
    monkeypatch.setattr(authorship, "MESSAGES_A_TRANSACTION", 2)
    ada, bayo = town.player("Ada"), town.player("Bayo")
    for player in (ada, bayo):
        go_into(player, "club")
    ada.post("/api/seats", {"seat": 0})
    hers, his = (speak(player).ok["voice"]["url"][1:] for player in (ada, bayo))
    private = speak(ada, to=bayo).ok
    say(ada, "marmalade")
    ada.post("/api/chat/place", {"text": "marmalade"})

    delete(ada)
    assert (media.read(hers), media.read(his).data) == (None, WEBM)
    assert bayo.get(f"/api/chat/messages/{private['id']}/audio").code == "not_found"
    stored = json.dumps(town.cloud.database.items())
    assert [trace for trace in ("marmalade", f"said#{ada.id}") if trace in stored] == []
    assert [each["author"]["name"] for each in city_room(town) if each["author"]] == ["Bayo"]
    assert bayo.post("/api/seats", {"seat": 0}).ok


def ban(town, player):
    path = f"/api/ops/players/{player.id}/ban"
    assert town.operator().post(path, {"banned": True, "reason": "Threats"}).ok


def test_a_banned_player_can_export_and_delete_but_not_play_or_start_again(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    for player in (ada, bayo):
        go_into(player, "club")
    ban(town, ada)
    assert len(bayo.get("/api/rooms/mine").ok["room"]["people"]) == 1
    credentials = {"email": ada.email, "password": PASSWORD}
    assert ada.get("/api/account/export").code == "sign_in"
    assert ada.post("/api/account/access", credentials | {"password": "guess"}).status == 401

    assert ada.post("/api/account/access", credentials).ok == {}
    assert exported(ada)["player"][0]["banned_for"] == "Threats"
    assert (ada.get("/api/me").code, say(ada, "hello").code) == ("sign_in", "sign_in")
    assert not town.lambdas.connect("socket", {"cookie": f"newtown={ada.cookies['newtown']}"})

    assert delete(ada).ok == {}
    assert own_items(town, ada) == []
    assert ada.email not in json.dumps(town.cloud.database.items())
    again = sign_up_form("Ada", email=ada.email.upper())
    assert town.visitor.post("/api/accounts", again).code == "email_barred"
    town.wait(days=365)
    assert town.player("Ada", email=ada.email).id != ada.id


def test_a_banned_player_who_forgot_their_password_can_still_reach_their_data(town):
    ada = town.player("Ada")
    ban(town, ada)
    ada.post("/api/password-codes", {"email": ada.email})
    fresh = {"email": ada.email, "password": "walnut trumpet glacier 82"}
    code = town.mails[-1].subject.split()[-1]
    assert ada.post("/api/password-resets", fresh | {"code": code}).code == "banned"
    assert ada.post("/api/account/access", fresh).ok == {}
    assert exported(ada)["player"][0]["name"] == "Ada"

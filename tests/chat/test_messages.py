import pytest

from chalicelib.accounts.models import Player
from chalicelib.chat.rules import ChatRules
from chalicelib.core.switches import Switches
from chalicelib.core.work import transact
from tests.support.player import PASSWORD
from tests.support.social import city_room, pushed, say


def texts(messages):
    return [message["text"] for message in messages]


def unread(player):
    return [(chat["other"]["name"], chat["unread"]) for chat in player.get("/api/chat").ok["chats"]]


def test_anyone_reads_the_city_room_in_order_and_each_town_starts_afresh(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    said = ["one", "<img src=x onerror=alert(1)>", "สวัสดี 👩‍👩‍👧", "{name}"]
    for player, text in zip((ada, bayo, ada, bayo), said, strict=True):
        assert say(player, text).ok["author"]["name"] == player.name
    assert texts(city_room(town)) == said
    assert town.public["city_messages"] == 4
    assert say(town.visitor, "hello").code == "sign_in"
    town.end_hour()
    assert (city_room(town), town.public["city_messages"]) == ([], 0)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"text": "x" * 501}, "message_too_long"),
        ({"text": "x" * 1_500_000}, "too_large"),
        ({"text": " \u200b\n\u202e"}, "empty_message"),
        ({}, "empty_message"),
        ({"text": "hi", "voice": {"audio": "", "seconds": 1}}, "text_or_voice"),
    ],
)
def test_a_bad_message_is_refused_clearly(town, body, code):
    assert town.player("Ada").post("/api/chat/city", body).code == code
    assert city_room(town) == []


def test_rude_words_are_masked_and_innocent_ones_are_not(town):
    text = say(town.player("Ada"), "fuck, a classic Scunthorpe cocktail").ok["text"]
    assert "fuck" not in text
    assert text.endswith("a classic Scunthorpe cocktail")


def test_floods_are_stopped_by_the_burst_and_by_the_hour(town):
    town.configure(ChatRules, messages_per_round=6)
    ada, bayo = town.player("Ada"), town.player("Bayo")
    assert [say(ada, "hi").code for _ in range(5)] == [None] * 5
    assert say(ada, "hi", to=bayo).code == "chat_flood"
    town.wait(seconds=10)
    assert [say(ada, "hi").code for _ in range(2)] == [None, "chat_cap"]
    town.end_hour()
    assert say(ada, "hi").code is None


def test_an_operator_can_mute_a_player_or_pause_chat(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")

    def mute(work):
        player = work.need(Player.key(ada.id), "player")
        player.muted_until = work.now + 60
        work.save(player)

    transact(mute)
    assert say(ada, "hi", to=bayo).code == "muted"
    town.configure(Switches, chat=False)
    assert say(bayo, "hi").code == "paused"


def test_private_messages_are_pushed_counted_and_kept_from_everyone_else(town):
    ada, bayo, chidi = town.player("Ada"), town.player("Bayo"), town.player("Chidi")
    bayo_hears, chidi_hears = bayo.connect(), chidi.connect()
    first = say(ada, "psst", to=bayo).ok
    say(ada, "over here", to=bayo)
    assert pushed(bayo_hears, "private_message")[0]["message"] == first
    assert (unread(ada), unread(bayo)) == ([("Bayo", 0)], [("Ada", 2)])
    assert texts(bayo.get(f"/api/chat/private/{ada.id}").ok["messages"]) == ["psst", "over here"]
    bayo.post(f"/api/chat/private/{ada.id}/read")
    assert unread(bayo) == [("Ada", 0)]

    assert pushed(chidi_hears, "private_message") == unread(chidi) == city_room(town) == []
    for other in (ada.id, bayo.id, f"{ada.id}-{bayo.id}"):
        assert chidi.get(f"/api/chat/private/{other}").ok["messages"] == []
    report = {"kind": "message", "id": first["id"], "reason": "spam"}
    assert chidi.post("/api/reports", report).code == "not_found"
    town.end_hour()
    assert unread(bayo) == []


def test_a_reported_message_stays_with_its_report_when_it_is_taken_down(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    message_id = say(ada, "buy my thing").ok["id"]
    report = {"kind": "message", "id": message_id, "reason": "spam"}
    assert bayo.post("/api/reports", report).code is None
    root = town.operator()
    [queued] = root.get("/api/ops/reports").ok["reports"]
    root.post(f"/api/ops/reports/{queued['id']}/verdict", {"outcome": "removed"})
    assert city_room(town) == []
    [closed] = root.get("/api/ops/reports?state=closed").ok["reports"]
    assert (closed["evidence"]["text"], closed["author"]["name"]) == ("buy my thing", "Ada")


def test_what_a_departed_player_said_is_hidden_at_once(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    say(ada, "goodbye")
    say(ada, "goodbye", to=bayo)
    assert ada.post("/api/account/deletion", {"password": PASSWORD}).code is None
    assert city_room(town) == unread(bayo) == []


def test_the_town_announces_the_hunt_and_a_golden_ghost(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    for _ in range(3):
        bayo.lose_to(ada)
    assert [(message["author"], message["text"]) for message in city_room(town)] == [
        (None, "The hunt is on! One ghost has lit up."),
        (None, "Ada has gone golden and shares the prize pool!"),
    ]

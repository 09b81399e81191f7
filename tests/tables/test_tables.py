"""Tables through the API: who may play, what a win pays, and what the clock does."""

import pytest

from chalicelib.core.work import transact
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import CREDITS_CREATED, Move, Reason, credits_of
from chalicelib.tables import library
from chalicelib.tables.rules import blackjack
from tests.places.going import go_into
from tests.support.client import mint
from tests.support.social import pushed
from tests.tables.sitting import FOUR, ask, lay, online, play, read, waiting


@pytest.fixture
def pushover(monkeypatch):
    """A computer that never blocks, so that a test can beat it at any strength."""
    monkeypatch.setattr(library.find(FOUR).computer, "choose", lambda view, moves, *_: moves[-1])


def beat_computer(who, table):
    for _ in range(4):
        assert play(who, table, "0").ok
        table = ask(who, table, "computer-moves").ok
    assert table["outcome"]["winners"] == [0]
    return table


def test_the_fourteen_are_listed_and_the_duels_are_not(town):
    games = town.visitor.get("/api/games").ok["games"]
    assert len([game for game in games if game["kind"] == "table"]) == 14


@pytest.mark.parametrize(
    ("strength", "medal", "pay"), [(1, "bronze", 2), (2, "silver", 4), (3, "gold", 6)]
)
def test_a_win_pays_by_the_computers_strength_once(ada, pushover, strength, medal, pay):
    table = beat_computer(ada, lay(ada, "computer", strength=strength).ok)
    assert (table["medal"], table["paid"]) == (medal, mint(pay))
    assert play(ada, table, "1").code == "not_playing"
    assert ada.mint == mint(200 + pay)


def test_a_game_of_luck_pays_by_how_many_computers_were_beaten(ada, monkeypatch):
    # With only tens in the shoe, whoever hits is bust, and the computers bet the most.
    def reckless(view, moves, *_):
        return "hit" if "hit" in moves else moves[-1]

    monkeypatch.setattr(library.find("blackjack").computer, "choose", reckless)
    monkeypatch.setattr(blackjack, "shuffled", lambda pack, _: ("TS",) * len(pack))
    table = lay(ada, "computer", "blackjack", seats=3, strength=3).ok
    while table["status"] == "playing":
        table = (
            play(ada, table, table["moves"][0])
            if table["moves"]
            else ask(ada, table, "computer-moves")
        ).ok
    assert table["medal"] == "silver"


def test_wins_add_up_on_the_board_and_the_best_can_be_watched(town, ada, pushover):
    for strength in (3, 1):
        last = beat_computer(ada, lay(ada, "computer", strength=strength).ok)
    assert ada.get("/api/bests").ok["games"][FOUR] == {"score": 4, "medal": "gold", "plays": 2}
    replay = town.visitor.get(f"/api/public/table-games/{FOUR}/replay").ok
    assert replay["seats"][0]["name"] == "Ada"
    assert replay["frames"][-1]["view"] == last["frame"]["view"]


def test_a_visitor_plays_without_rewards_and_not_online(town, pushover):
    assert beat_computer(town.visitor, lay(town.visitor, "computer").ok)["medal"] is None
    assert lay(town.visitor, "online").code == "sign_in"


def test_one_phone_and_online_pay_nothing(ada, bayo):
    for table, other in ((lay(ada, "pass").ok, ada), (online(ada, bayo), bayo)):
        for who, column in zip([ada, other] * 4, "0101010", strict=False):
            last = play(who, table, column).ok
        assert (last["outcome"]["winners"], last["medal"]) == ([0], None)
    assert ada.mint == mint(200)


def test_a_wrong_move_changes_nothing(town, ada, bayo):
    table = online(ada, bayo)
    assert play(bayo, table, "0").code == "not_your_turn"
    assert play(ada, table, "7").code == "illegal_move"
    assert ask(ada, table, "moves", {"number": 3, "move": "0"}).code == "moved_on"
    for stranger in (town.visitor, town.player("Chidi")):
        assert read(stranger, table).code == ask(stranger, table, "resign").code == "not_found"
    assert read(bayo, table).ok["version"] == table["version"]


def test_a_player_cannot_move_for_the_computer(ada):
    table = play(ada, lay(ada, "computer").ok, "3").ok
    assert table["moves"] == []
    assert play(ada, table, "3").code == "not_your_turn"


def test_impossible_tables_are_refused(ada, bayo):
    assert lay(ada, "computer", seats=3).code == "too_many_seats"
    assert lay(ada, "computer", "archery").code == "not_found"
    assert lay(ada, "computer", "dice-duel").code == "needs_opponent"
    assert lay(ada, "online", to=bayo.id).code == "not_together"


def test_pushes_hold_only_the_recipients_cards(ada, bayo):
    heard, table = bayo.connect(), online(ada, bayo, "crazy-eights")
    hand = play(ada, table, "draw").ok["frame"]["view"]["hand"]
    assert pushed(heard, "table")[-1]["steps"][0]["told"] == "drew a card"
    assert [card for card in hand if f"'{card}'" in str(heard)] == []


def test_an_open_seat_is_listed_until_it_is_taken_or_runs_out(town, ada, bayo):
    lay(ada, "online")
    table = lay(ada, "online").ok
    assert waiting(town) == ["Ada"]
    assert ask(bayo, table, "seats").ok["status"] == "playing"
    assert ask(town.player("Chidi"), table, "seats").code == "seat_gone"
    unwanted = lay(bayo, "online", "oware").ok
    assert waiting(town) == ["Bayo"]
    town.wait(seconds=300)
    assert (waiting(town), read(bayo, unwanted).ok["status"]) == ([], "called_off")


def test_a_duel_in_a_room_is_only_for_the_one_invited(town, ada, bayo):
    for player in (ada, bayo):
        go_into(player, "park")
    heard, table = bayo.connect(), lay(ada, "online", "rock-paper-scissors", to=bayo.id).ok
    assert pushed(heard, "table_invitation")[0]["id"] == table["id"]
    assert ask(town.player("Chidi"), table, "seats").code == "seat_gone"
    assert ask(bayo, table, "seats").ok
    for who, throw in [(ada, "rock"), (bayo, "paper")] * 2:
        last = play(who, table, throw).ok
    assert (last["outcome"]["winners"], last["paid"]) == ([1], 0)


def test_the_latest_invitation_can_be_read_until_it_is_answered_or_runs_out(town, ada, bayo):
    def invited(player=bayo):
        return {kind: to["id"] for kind, to in player.get("/api/invitations").ok.items() if to}

    def challenge():
        return ada.post("/api/game-challenges", {"game": "archery", "to": bayo.id}).ok["id"]

    for player in (ada, bayo):
        go_into(player, "park")
    for answer in ("seats", "resign"):
        table = lay(ada, "online", "chess", to=bayo.id).ok
        assert (invited(), invited(ada)) == ({"table": table["id"]}, {})
        assert ask(bayo, table, answer).ok
        assert invited() == {}

    taken = challenge()
    assert invited() == {"challenge": taken}
    assert bayo.post("/api/runs", {"game": "archery", "challenge": taken}).ok
    assert invited() == {}
    challenge()
    town.wait(minutes=30)
    assert invited() == {}


def test_the_turn_timer_follows_each_move_and_tells_both(town, ada, bayo):
    heard, table = ada.connect(), online(ada, bayo)
    town.wait(seconds=80)
    assert play(ada, table, "0").ok
    town.wait(seconds=89)
    assert pushed(heard, "table")[-1]["status"] == "playing"
    town.wait(seconds=1)
    assert pushed(heard, "table")[-1]["outcome"] == {"winners": [0], "why": "Time ran out"}


def test_a_late_move_loses_even_if_no_timer_fires(town, ada):
    table = lay(ada, "computer", timed=True).ok
    town.timers = False
    town.wait(seconds=90)
    assert ask(ada, table, "moves", {"number": 0, "move": "0"}).code == "not_playing"
    assert read(ada, table).ok["outcome"]["winners"] == [1]


def test_a_game_resumes_until_resigned_and_a_rematch_swaps_sides(ada, bayo):
    table = online(ada, bayo)
    assert bayo.get(f"/api/table-games/{FOUR}/unfinished").ok["table"]["id"] == table["id"]
    assert ask(ada, table, "rematch").code == "not_over"
    assert ask(bayo, table, "resign").ok["outcome"]["winners"] == [0]
    assert bayo.get(f"/api/table-games/{FOUR}/unfinished").ok["table"] is None
    assert ask(bayo, table, "rematch").ok["status"] == "waiting"
    again = ask(ada, table, "rematch").ok
    assert (again["status"], again["frame"]["you"]) == ("playing", 1)


def test_the_coach_costs_credits_once_a_move_and_the_medal(ada, pushover):
    table = lay(ada, "computer").ok
    assert ask(ada, table, "hints").code == "not_enough_credits"
    assert not read(ada, table).ok["coached"]
    gift = Move(CREDITS_CREATED, credits_of(ada.id), 120, Reason("test", received="A test"))
    transact(lambda work: ledger.post(work, "test/credits", gift))
    assert [ask(ada, table, "hints").ok["hint"] for _ in range(2)] == ["6", "6"]
    assert ada.me["credits"] == 70
    assert beat_computer(ada, table)["medal"] is None

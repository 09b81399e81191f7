import os

import pytest

from chalicelib.core import bundles
from chalicelib.streetlife import rules
from chalicelib.streetlife.rules import LifeFacts
from scripts.verify_lives import differences
from tests.streetlife.living import begin, finish, live, lived, public


def test_lives_replay_to_the_same_end_and_score_in_node_and_on_the_server():
    for seed in range(200 if os.environ.get("NEWTOWN_FULL") else 6):
        assert differences(seed) == [], seed


@pytest.mark.parametrize(
    ("facts", "total"),
    [
        ({"fate": "died", "days": 60}, 832),
        ({"fate": "taken", "days": 60}, 832),
        ({"fate": "escaped", "days": 60}, 5585),
        ({"fate": "escaped", "days": 60, "rarity": "legendary", "difficulty": "brutal"}, 25170),
        ({"fate": "escaped", "days": 1000}, 5446),
        ({"fate": "died", "days": 60, "friends": 2, "helped": 2, "meals_given": 2}, 912),
        ({"fate": "died", "days": 60, "friends": 500, "difficulty": "normal"}, 2915),
    ],
)
def test_the_score_follows_the_formula(facts, total):
    plain = {"rarity": "common", "difficulty": "easy", "friends": 0, "helped": 0, "meals_given": 0}
    assert rules.score(LifeFacts.model_construct(**plain | facts)).total == total


def test_a_finished_life_is_on_the_boards_once_under_its_first_spelling(town):
    scores = [live(town.visitor, name)["score"]["total"] for name in ("WAVY", "wavy", None)]
    for board in ("today", "week", "all"):
        rows = public(town, f"boards/{board}")["rows"]
        assert [(row["name"], row["score"]) for row in rows] == [("WAVY", max(scores[:2]))]
    assert [row["score"] for row in public(town, "all-lives/score")["rows"]] == sorted(scores)[::-1]
    (wavy,) = public(town, "players")["players"]
    assert (wavy["started"], len(public(town, f"players/{wavy['who']}")["rows"])) == (2, 2)
    assert public(town, "boards/hall")["rows"] == []
    stats = public(town, "stats")
    assert (stats["finished"], stats["names"], stats["players_today"]) == (3, 1, 1)


def test_days_turn_over_at_midnight_in_bangkok(town):
    live(town.visitor, "Lek")
    town.wait(hours=4, minutes=59)
    assert len(public(town, "longest/0")["rows"]) == 1
    town.wait(minutes=1)
    assert [len(public(town, f"longest/{ago}")["rows"]) for ago in (0, 1)] == [0, 1]


def test_an_edited_short_or_repeated_log_does_not_rank(town):
    begun = begin(town.visitor, "Lek").ok
    moves = lived(begun["seed"])["moves"]
    for edited in (moves[:-1], [*moves, "beg"], ["open_stall", *moves], ["no such thing"]):
        assert finish(town.visitor, begun, edited).code == "bad_log"
    assert public(town, "boards/all")["rows"] == []
    assert finish(town.visitor, begun, moves).ok
    assert finish(town.visitor, begun, moves).code == "already_finished"


def test_a_log_too_long_or_too_quick_is_refused_before_any_replay(town, monkeypatch):
    path = f"/api/street/lives/{begin(town.visitor).ok['id']}/finish"
    monkeypatch.delattr(bundles, "call")
    assert town.visitor.post(path, {"moves": ["."] * 60_001}).code == "invalid_input"
    assert town.visitor.post(path, {"moves": ["beg"] * 500}).code == "too_soon"


def test_only_a_first_daily_attempt_counts_and_a_copy_of_it_does_not(town):
    first = begin(town.visitor, "Lek", daily=True).ok
    assert begin(town.visitor, "Lek", "laptop", daily=True).ok == first | {"id": None}
    assert begin(town.visitor, "Another", daily=True).ok["id"] is None
    moves = lived(first["seed"])["moves"]
    assert finish(town.visitor, first, moves).ok["timeline"] == []
    copycat = begin(town.visitor, "Noi", "tablet", daily=True).ok
    assert finish(town.visitor, copycat, moves).code == "duplicate"
    assert [row["name"] for row in public(town, "boards/challenge")["rows"]] == ["Lek"]
    town.wait(hours=6)
    assert public(town, f"lives/{first['id']}")["timeline"][0]["kind"] == "born"
    assert begin(town.visitor, "Lek", daily=True).ok["seed"] != first["seed"]


def test_a_player_uses_their_own_name_and_no_guest_can(town):
    ada = town.player("Ada")
    assert begin(ada, "Somebody else").ok["name"] == "Ada"
    assert begin(town.visitor, "ADA").code == "name_taken"


def test_a_shared_link_has_a_preview_in_which_a_name_stays_text(town):
    line = live(town.visitor, '"><img onerror=x>')["line"]
    page = town.visitor.get(f"/api/public/street/lives/{line['id']}/share/th").text
    assert f"/street-previews/{line['facts']['ending']}-th.jpg" in page
    assert "<img" not in page

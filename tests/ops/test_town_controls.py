"""Settings, switches, voiding a round and flagged pairs."""

from chalicelib.core.settings import GROUPS
from chalicelib.ops.rules import OpsRules
from tests.support.client import mint
from tests.support.player import sign_up_form


def settings_seen_by(root):
    groups = root.get("/api/ops/settings").ok["groups"]
    return {(group["group"], each["name"]): each for group in groups for each in group["settings"]}


def test_every_setting_is_listed_with_its_meaning_and_bounds(town):
    seen = settings_seen_by(town.operator())
    assert set(seen) == {(name, field) for name in GROUPS for field in GROUPS[name].model_fields}
    numbers = {key: each for key, each in seen.items() if type(each["default"]) in (int, float)}
    assert [key for key, each in numbers.items() if None in (each["low"], each["high"])] == []
    assert all(each["meaning"] for each in seen.values())
    assert (seen["rounds", "stake"]["is_mint"], seen["rounds", "base_tiles"]["is_mint"]) == (
        True,
        False,
    )


def test_a_round_setting_waits_for_the_next_round_and_keeps_its_history(town):
    root = town.operator()
    assert root.put("/api/ops/settings/rounds/stake", {"value": mint(50), "reason": "Sale"}).ok
    stake = settings_seen_by(root)["rounds", "stake"]
    assert (stake["value"], stake["latest"]) == (mint(100), mint(50))
    town.end_hour()
    assert town.ghost("Ada").mint == mint(150)
    (change,) = root.get("/api/ops/log?subject=setting/rounds.stake").ok["actions"]
    assert change["action"] == "changed rounds.stake from ₥100 to ₥50"
    assert (change["operator"], change["detail"]) == ("root", "Sale")


def test_a_bad_setting_is_refused(town):
    root = town.operator()
    for value in (0, "5000", 1.5, True):
        assert root.put("/api/ops/settings/rounds/stake", {"value": value}).code == "bad_setting"
    assert root.put("/api/ops/settings/rounds/nope", {"value": 1}).code == "unknown_setting"
    assert root.put("/api/ops/settings/nope/stake", {"value": 1}).code == "not_found"
    assert root.log == []


def test_a_switch_acts_at_once(town):
    root = town.operator()
    assert root.put("/api/ops/settings/switches/sign_ups", {"value": False}).ok
    assert town.visitor.post("/api/accounts", sign_up_form("Ada")).code == "paused"


def test_voiding_returns_the_escrows_and_burns_the_pool(town):
    ada, bayo, root = town.ghost("Ada"), town.player("Bayo"), town.operator()
    bayo.beat(ada)
    bayo.challenge(ada)
    (listed,) = root.get("/api/ops/rounds").ok["rounds"]
    assert (listed["ghosts"], listed["pool"], listed["void"]) == (1, mint("6.67"), False)

    assert root.post(f"/api/ops/rounds/{town.round}/void", {"reason": "A bug"}).ok == {}
    summary = town.visitor.get(f"/api/rounds/{town.round}").ok
    assert (summary["void"], summary["burned"]) == (True, mint("6.67"))
    assert (ada.mint, bayo.mint) == (mint("166.67"), mint("226.66"))
    assert root.log == [("voided a round", f"round/{town.round}", "A bug")]


def test_only_an_unsettled_round_can_be_voided(town):
    town.ghost("Ada")
    root = town.operator()
    town.end_hour()
    for offset, code in {-1: "already_settled", 1: "not_started", -9: "not_played"}.items():
        url = f"/api/ops/rounds/{town.round + offset}/void"
        assert root.post(url, {"reason": "A bug"}).code == code


def test_a_pair_who_keep_duelling_are_flagged_until_cleared(town):
    town.configure(OpsRules, pair_duels=3)
    ada, bayo, root = town.ghost("Ada"), town.player("Bayo"), town.operator()
    bayo.lose_to(ada)
    bayo.beat(ada)
    town.player("Chi").lose_to(ada)
    assert root.get("/api/ops/pairs").ok["pairs"] == []

    ada.post(f"/api/duels/{bayo.challenge(ada)}/decline")
    (pair,) = root.get("/api/ops/pairs").ok["pairs"]
    wins = {pair[side]["name"]: pair[side]["wins"] for side in ("first", "second")}
    assert (wins, pair["forfeits"]) == ({"Ada": 1, "Bayo": 2}, 1)

    assert root.delete(f"/api/ops/pairs/{ada.id}/{bayo.id}").ok == {}
    assert root.get("/api/ops/pairs").ok["pairs"] == []

import pytest

from chalicelib.ledger.audit import audit
from tests.flows.test_export_and_deletion import delete
from tests.jobs.working import get_job
from tests.support.client import mint
from tests.support.racing import at_once


@pytest.fixture
def ada(town):
    return town.player("Ada")


def pot_with(player, amount, name="Next stake"):
    pot_id = player.post("/api/pots", {"name": name}).ok["pots"][-1]["id"]
    assert player.post(f"/api/pots/{pot_id}/deposits", {"amount": amount}).ok
    return f"/api/pots/{pot_id}"


def test_a_pot_keeps_mint_from_being_spent_until_it_is_closed(ada):
    pot = pot_with(ada, mint(150))
    assert ada.stake().code == "not_enough_mint"
    wallet = ada.post(f"{pot}/withdrawals", {"amount": mint(20)}).ok
    assert (wallet["pots"][0]["amount"], ada.mint) == (mint(130), mint(70))
    assert ada.delete(pot).ok["pots"] == []
    assert ada.mint == mint(200)


def test_a_pot_cannot_be_overdrawn_or_opened_by_someone_else(town, ada):
    pot = pot_with(ada, mint(100))
    replies = at_once(*[lambda: ada.post(f"{pot}/withdrawals", {"amount": mint(40)})] * 5)
    assert [reply.code for reply in replies].count("not_enough_mint") == 3
    assert town.player("Bayo").post(f"{pot}/withdrawals", {"amount": 1}).code == "not_found"
    assert ada.mint == mint(180)


def test_pots_are_few_and_have_names_of_their_own(ada):
    assert ada.post("/api/pots", {"name": "  "}).code == "invalid_input"
    pot_with(ada, 1, name="Rent")
    assert ada.post("/api/pots", {"name": "RENT "}).code == "pot_name_taken"
    replies = at_once(*[lambda n=n: ada.post("/api/pots", {"name": f"Pot {n}"}) for n in range(7)])
    assert [reply.code for reply in replies].count("too_many_pots") == 2


def test_pots_count_as_held_for_passive_income_and_for_big_fish(town, ada):
    town.set_mint(ada, mint(10_000))
    pot = pot_with(ada, mint(10_000))
    town.wait(hours=6)
    assert ada.mint == 0
    assert town.visitor.get(f"/api/public/players/{ada.id}/renown").ok["is_big_fish"]
    assert ada.post(f"{pot}/withdrawals", {"amount": 1}).ok["is_big_fish"]
    town.set_mint(ada, 0)
    assert not ada.get("/api/wallet").ok["is_big_fish"]


def test_deleting_an_account_leaves_nothing_in_its_pots_or_owed_by_its_job(town, ada):
    pot_with(ada, mint(50), name="One")
    pot_with(ada, mint(70), name="Two")
    get_job(ada, "bank")
    town.wait(minutes=10)
    assert delete(ada).code is None
    town.end_hour()
    assert audit().held == 0

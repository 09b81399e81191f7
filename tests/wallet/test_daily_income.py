from chalicelib.core import table
from chalicelib.ledger.models import Purse
from chalicelib.wallet import income
from tests.support.client import mint


def stored(player):
    """The purse as the table has it. Asking the API would itself pay the income."""
    return table.get(Purse.of(player.id))


def test_the_job_pages_through_everyone_once_despite_faults(town, monkeypatch):
    monkeypatch.setattr(income, "PURSES_A_TASK", 1)
    # More players than shards, so some shard has several pages.
    players = [town.player(f"Player {number}") for number in range(17)]
    for player in players:
        town.set_mint(player, 0)
    faults = town.cloud.faults
    faults.lost_messages = faults.doubled_messages = 0.3
    town.wait(hours=12)
    town.lambdas.daily()
    town.calm()
    town.tick()
    assert [stored(player).amount for player in players] == [mint(50)] * 17
    assert players[0].mint == mint(50)


def test_the_job_visits_only_those_who_are_still_earning(town, monkeypatch):
    poor, rich = town.player("Ada"), town.player("Bayo")
    town.set_mint(poor, mint(90))
    visited = []
    collect = income.ledger.collect_income

    def note_visit(work, player_id):
        visited.append(player_id)
        collect(work, player_id)

    monkeypatch.setattr(income.ledger, "collect_income", note_visit)
    town.wait(days=1)
    town.wait(days=1)
    assert visited == [poor.id]
    assert (stored(poor).amount, stored(rich).amount) == (mint(100), mint(200))

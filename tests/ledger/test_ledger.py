import pytest

from chalicelib.core import table
from chalicelib.core.errors import Refusal
from chalicelib.core.work import transact
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import (
    BURNED,
    CREDITS_BURNED,
    CREDITS_CREATED,
    Move,
    Reason,
    credits_of,
    escrow,
    wallet,
)
from chalicelib.ledger.audit import audit
from chalicelib.ledger.models import Entry, Journal, Purse
from tests.support.client import mint

WHY = Reason("test")


def post(journal_id, source, target, amount, closes=()):
    move = Move(source, target, amount, WHY)
    transact(lambda work: ledger.post(work, journal_id, move, closes=closes))


def refusal(*posting, **options):
    with pytest.raises(Refusal) as refused:
        post(*posting, **options)
    return refused.value.code


def test_three_small_fees_leave_exactly_nothing(town):
    ada = town.player("Ada")
    town.set_mint(ada, mint("0.30"))
    for number in range(3):
        post(f"fee/{number}", wallet(ada.id), BURNED, mint("0.10"))
    assert ada.mint == 0
    assert refusal("fee/3", wallet(ada.id), BURNED, 1) == "not_enough_mint"


def test_one_cause_pays_once(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    post("cause", wallet(ada.id), wallet(bayo.id), 100)
    assert refusal("cause", wallet(ada.id), wallet(bayo.id), 100) == "duplicate"
    assert bayo.mint == mint(201)


def test_an_escrow_resolves_whole_and_once(town):
    ada = town.player("Ada")
    held = escrow("bet", ada.id)
    post("in", wallet(ada.id), held, 500)
    assert refusal("part", held, wallet(ada.id), 499, closes=[held]) == "not_enough_mint"
    post("out", held, wallet(ada.id), 500, closes=[held])
    assert refusal("again", held, wallet(ada.id), 500, closes=[held]) == "not_enough_mint"
    assert ada.mint == mint(200)


def test_credits_are_a_currency_of_their_own(town):
    ada = town.player("Ada")
    post("earn", CREDITS_CREATED, credits_of(ada.id), 300)
    assert refusal("spend", credits_of(ada.id), CREDITS_BURNED, 301) == "not_enough_credits"
    with pytest.raises(ValueError, match="Nothing can move"):
        post("swap", credits_of(ada.id), wallet(ada.id), 100)
    assert (ada.me["credits"], audit().held) == (300, mint(200))


@pytest.mark.parametrize("amount", [-1, 1.5, True])
def test_only_whole_amounts_move(town, amount):
    with pytest.raises(ValueError, match="not an amount"):
        post("odd", wallet("a"), wallet("b"), amount)


def test_a_lost_reply_does_not_post_twice(town):
    ada = town.player("Ada")
    town.cloud.faults.lost_replies = 0.6
    for number in range(5):
        post(f"fee/{number}", wallet(ada.id), BURNED, mint(1))
    assert ada.mint == mint(195)


def test_a_closed_wallet_burns_what_it_is_paid(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    transact(lambda work: ledger.close_wallet(work, ada.id, WHY))
    post("late", wallet(bayo.id), wallet(ada.id), mint(5))
    assert (audit().burned, audit().held) == (mint(205), mint(195))


def inflate_balance(work, player):
    purse = work.get(Purse.of(player.id))
    purse.amount += 1
    work.save(purse)


def drop_journal(work, player):
    work.delete(work.get(Journal.key(f"welcome/{player.id}")))


def drop_balance(work, player):
    work.delete(work.get(Purse.of(player.id)))


def inflate_entry_and_balance(work, player):
    inflate_balance(work, player)
    entry = next(table.every(Entry, Purse.of(player.id).pk, "entry#"))
    entry.amount += 1
    work.save(entry)


def inflate_running_balance(work, player):
    entry = next(table.every(Entry, Purse.of(player.id).pk, "entry#"))
    entry.balance += 1
    work.save(entry)


def unbalance_journal(work, player):
    journal = work.get(Journal.key(f"welcome/{player.id}"))
    journal.legs = journal.legs[1:]
    work.save(journal)


@pytest.mark.parametrize(
    "damage",
    [
        inflate_balance,
        drop_journal,
        drop_balance,
        inflate_entry_and_balance,
        inflate_running_balance,
        unbalance_journal,
    ],
)
def test_the_audit_finds_damage(town, damage):
    ada = town.player("Ada")
    assert audit().balanced
    town.expects_faults = True
    transact(lambda work: damage(work, ada))
    assert not audit().balanced


def test_the_audit_rereads_a_balance_that_moves_under_it(town):
    ada = town.player("Ada")

    def spend_after_the_scan(request):
        if request.operation == "Query":
            town.calm()
            post("meanwhile", wallet(ada.id), BURNED, mint(1))

    town.cloud.faults.watchers.append(spend_after_the_scan)
    assert audit().faults == []
    assert ada.mint == mint(199)

"""A name is one player, whatever its case. A guest cannot take a Newtown player's."""

from collections.abc import Iterable

from chalicelib.accounts.models import Claim, Player, digest
from chalicelib.accounts.rules import name_key, shown_name
from chalicelib.core.errors import Refusal
from chalicelib.core.work import Work
from chalicelib.moderation import words
from chalicelib.streetlife import tallies
from chalicelib.streetlife.models import OwnStreetNames, StreetName

PLAYERS = "street/players"
HIDDEN = "street/players/hidden"


def who_is(name: str) -> str:
    return digest(name_key(name))[:24]


def register(work: Work, player: Player | None, typed: str | None) -> StreetName | None:
    """The record of the name that this caller plays under, made if it is new."""
    name = player.name if player else typed
    if not name:
        return None
    who = who_is(name)
    if player:
        own = work.get_or_new(OwnStreetNames.key(player.id))
        own.whos |= {who}
        work.save(own)
    else:
        words.require_clean(name, "name")
        if work.get(Claim.on_name(name_key(name))):
            raise Refusal("name_taken", "That is a Newtown player's name. Sign in to use it.")
    record = work.get_or_new(StreetName.key(who), who=who, name=shown_name(name))
    if record.stamp is None:
        tallies.count(work, "names")
    save(work, record)
    return record


def save(work: Work, record: StreetName) -> None:
    record.rank_pk = HIDDEN if record.hidden else PLAYERS
    # No two are level, so a place in the list can mark where a page ends.
    record.rank_sk = f"{record.best_score:09d}-{record.started:09d}-{record.who}"
    work.save(record)


def shown(work: Work, whos: Iterable[str | None]) -> dict[str | None, str]:
    """The names that may be shown: not those that are hidden or erased."""
    records = work.get_all(StreetName.key(who) for who in whos if who)
    return {record.who: record.name for record in records if not record.hidden}


def of_account(work: Work, player_id: str) -> list[StreetName]:
    own = work.get_or_new(OwnStreetNames.key(player_id))
    return work.get_all(map(StreetName.key, own.whos))


def erase(work: Work, player_id: str) -> bool:
    for record in of_account(work, player_id):
        work.delete(record)
    return False

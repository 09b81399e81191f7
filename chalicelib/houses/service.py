"""Building a house, and taking turns at standing in the town."""

from chalicelib.accounts.models import Player
from chalicelib.core import activities, clock, table, tasks
from chalicelib.core.activities import Deed
from chalicelib.core.work import Work
from chalicelib.houses.models import House, HouseSnapshot
from chalicelib.houses.rules import HouseDesign, HouseRules
from chalicelib.moderation import reports, words
from chalicelib.rounds import rules as rounds
from chalicelib.rounds.models import Outskirts
from chalicelib.rounds.rules import RoundRules
from chalicelib.social import wardrobe

_HOUSES_A_TASK = 50


class SendHousesToBack(tasks.Task):
    owner_ids: tuple[str, ...]


def build(work: Work, player: Player, design: HouseDesign, *, shown: bool) -> House:
    house = work.get_or_new(House.key(player.id), owner_id=player.id)
    design = design.but(sign=_lettering(design.sign))
    wardrobe.require_available(work, player.id, design.style)
    if design.sign and (house.design is None or design.sign != house.design.sign):
        reports.require_unmuted(player)
        words.require_clean(design.sign, "sign")
    if design != house.design:
        activities.record(work, player.id, Deed.BUILT_HOUSE, subject=design.style)
    house.design = design
    if not shown:
        house.rank_pk = house.rank_sk = None
    elif not house.is_shown:
        house.wait_from(work.now)
    work.save(house)
    return house


def take_snapshot(work: Work, round_number: int) -> None:
    # After an outage it may be too late: more tiles would move the ghosts that are already placed.
    if work.now >= rounds.hunt_at(round_number, RoundRules.of_round(round_number)):
        return
    rules = HouseRules.current()
    queue = table.ranked(House, House.QUEUE, limit=rules.houses_per_round + 1, highest_first=False)
    # The index gives the order. Whether a house is still switched on is read from the table.
    front = work.get_all(house.address for house in queue[: rules.houses_per_round])
    designs = {house.owner_id: house.design for house in front if house.is_shown}
    if not designs:
        return
    expires_at = rounds.ends_at(round_number) + clock.DAY
    tiles = len(designs) * rules.tiles_per_house
    work.save(HouseSnapshot.key(round_number).new(designs=designs, expires_at=expires_at))
    work.save(Outskirts.key(round_number).new(tiles=tiles, expires_at=expires_at))
    # While every house fits, their order does not matter, and nothing needs rewriting.
    if len(queue) > rules.houses_per_round:
        owner_ids = tuple(designs)
        for start in range(0, len(owner_ids), _HOUSES_A_TASK):
            tasks.later(work, SendHousesToBack(owner_ids=owner_ids[start : start + _HOUSES_A_TASK]))


@tasks.handler
def send_to_back(work: Work, task: SendHousesToBack) -> None:
    for house in work.get_all(map(House.key, task.owner_ids)):
        if house.is_shown:
            house.wait_from(work.now)
            work.save(house)


def standing(work: Work, round_number: int) -> dict[str, HouseDesign]:
    snapshot = work.get(HouseSnapshot.key(round_number))
    return snapshot.designs if snapshot else {}


def wipe_sign(work: Work, owner_id: str) -> None:
    """Blank a sign at once, in this town and the next as well as in the owner's design."""
    if house := work.get(House.key(owner_id)):
        house.design = house.design.but(sign="")
        work.save(house)
    for snapshot in work.get_all(map(HouseSnapshot.key, (work.round, work.round + 1))):
        if owner_id in snapshot.designs:
            snapshot.designs[owner_id] = snapshot.designs[owner_id].but(sign="")
            work.save(snapshot)


def _lettering(typed: str) -> str:
    # Joiners are not printable, but some scripts cannot be written without them.
    kept = (each for each in typed if each.isprintable() or each in "\u200c\u200d")
    return " ".join("".join(kept).split())

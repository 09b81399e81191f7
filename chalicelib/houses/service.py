"""Building a house, and taking turns at standing in the town."""

from chalicelib.accounts.models import Player
from chalicelib.core import activities, clock, table, tasks
from chalicelib.core.activities import Deed
from chalicelib.core.work import Work
from chalicelib.houses.models import House, HouseSnapshot, Plot
from chalicelib.houses.rules import HouseDesign, HouseRules
from chalicelib.moderation import reports, words
from chalicelib.rounds import rules as rounds
from chalicelib.rounds.models import Outskirts
from chalicelib.rounds.rules import RoundRules
from chalicelib.social import wardrobe
from chalicelib.town import layout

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
    round_rules, rules = RoundRules.of_round(round_number), HouseRules.current()
    # After an outage it may be too late: more tiles would move the ghosts that are already placed.
    if work.now >= rounds.hunt_at(round_number, round_rules):
        return
    queue = table.ranked(House, House.QUEUE, limit=rules.houses_per_round + 1, highest_first=False)
    # The index gives the order. Whether a house is still switched on is read from the table.
    front = work.get_all(house.address for house in queue[: rules.houses_per_round])
    houses = [house for house in front if house.is_shown]
    if not houses:
        return
    added_tiles = len(houses) * rules.tiles_per_house
    # Ghosts have yet to add their tiles, so only lots that are sure to be built are used.
    lots = layout.house_lots(round_number, len(houses), round_rules.base_tiles + added_tiles)
    plots = {
        house.owner_id: Plot(tile=lot.tile, design=house.design)
        for house, lot in zip(houses, lots, strict=False)
    }
    expires_at = rounds.ends_at(round_number) + clock.DAY
    work.save(HouseSnapshot.key(round_number).new(plots=plots, expires_at=expires_at))
    work.save(Outskirts.key(round_number).new(tiles=added_tiles, expires_at=expires_at))
    # While every house fits, their order does not matter, and nothing needs rewriting.
    if len(queue) > len(plots):
        owner_ids = tuple(plots)
        for start in range(0, len(owner_ids), _HOUSES_A_TASK):
            tasks.later(work, SendHousesToBack(owner_ids=owner_ids[start : start + _HOUSES_A_TASK]))


@tasks.handler
def send_to_back(work: Work, task: SendHousesToBack) -> None:
    for house in work.get_all(map(House.key, task.owner_ids)):
        if house.is_shown:
            house.wait_from(work.now)
            work.save(house)


def standing(work: Work, round_number: int) -> dict[str, Plot]:
    snapshot = work.get(HouseSnapshot.key(round_number))
    return snapshot.plots if snapshot else {}


def owner_at(work: Work, tile: int) -> str | None:
    plots = standing(work, work.round)
    return next((owner_id for owner_id, plot in plots.items() if plot.tile == tile), None)


def name_at(work: Work, tile: int) -> str | None:
    """What the player's house on a tile is called, if one stands there."""
    owner_id = owner_at(work, tile)
    owner = work.get(Player.key(owner_id)) if owner_id else None
    if owner is None:
        return None
    return standing(work, work.round)[owner.id].design.sign or f"{owner.name}'s house"


def wipe_sign(work: Work, owner_id: str) -> None:
    """Blank a sign at once, in this town and the next as well as in the owner's design."""
    if house := work.get(House.key(owner_id)):
        house.design = house.design.but(sign="")
        work.save(house)
    for snapshot in work.get_all(map(HouseSnapshot.key, (work.round, work.round + 1))):
        if plot := snapshot.plots.get(owner_id):
            snapshot.plots[owner_id] = plot.but(design=plot.design.but(sign=""))
            work.save(snapshot)


def _lettering(typed: str) -> str:
    # Joiners are not printable, but some scripts cannot be written without them.
    kept = (each for each in typed if each.isprintable() or each in "\u200c\u200d")
    return " ".join("".join(kept).split())

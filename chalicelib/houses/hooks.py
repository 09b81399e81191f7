from chalicelib.accounts.models import Player
from chalicelib.core import errors
from chalicelib.core.work import Work
from chalicelib.houses import service
from chalicelib.houses.models import House, HouseSnapshot
from chalicelib.moderation import privacy, reports
from chalicelib.moderation.reports import Evidence
from chalicelib.rounds import timers
from chalicelib.rounds.models import Outskirts
from chalicelib.rounds.timers import Moment

privacy.in_player_partition(House)
privacy.expires(HouseSnapshot, Outskirts, why="A day after their round.")
timers.at(Moment.EVE)(service.take_snapshot)


@reports.reportable("house", "House sign", remove=service.wipe_sign)
def snapshot_sign(work: Work, reporter: Player, owner_id: str) -> Evidence:
    plot = service.standing(work, work.round).get(owner_id)
    if plot is None:
        raise errors.not_found("house")
    return Evidence(text=plot.design.sign, author=owner_id)

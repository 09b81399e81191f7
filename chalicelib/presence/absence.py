"""Taking a lost browser out of its room. There is no heartbeat: an open socket costs nothing."""

from chalicelib.core import push, tasks
from chalicelib.core.work import Work
from chalicelib.presence import service
from chalicelib.presence.models import RoomTicket
from chalicelib.presence.rules import PresenceRules


class CheckAbsence(tasks.Task):
    player: str
    at: int


@push.on_offline
def watch(work: Work, player_id: str) -> None:
    """Note that a player with no socket was here just now: it has closed, or they have polled."""
    ticket = work.get(RoomTicket.key(player_id))
    if ticket is None or ticket.round != work.round or push.is_online(work, player_id):
        return
    ticket.heard_at = work.now
    work.save(ticket)
    if ticket.check_at is None:
        _check_later(work, player_id, ticket)


@tasks.handler
def check(work: Work, task: CheckAbsence) -> None:
    work.want(push.Sockets.key(task.player))
    ticket = work.get(RoomTicket.key(task.player))
    if ticket is None or ticket.check_at != task.at:
        return
    if push.is_online(work, task.player):
        ticket.heard_at = ticket.check_at = None
        work.save(ticket)
        work.guard(push.Sockets.key(task.player))
    elif work.now < ticket.heard_at + PresenceRules.current().away_seconds:
        _check_later(work, task.player, ticket)
    else:
        service.step_out(work, task.player)


def _check_later(work: Work, player_id: str, ticket: RoomTicket) -> None:
    ticket.check_at = ticket.heard_at + PresenceRules.current().away_seconds
    work.save(ticket)
    tasks.later(work, CheckAbsence(player=player_id, at=ticket.check_at), at=ticket.check_at)

from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty
from chalicelib.core.work import Work
from chalicelib.flows.me import Me, me
from chalicelib.progress import levels


@route("POST", "/api/levels")
def level_up(work: Work, player: SignedIn, body: Empty) -> Me:
    """Spend XP and mint on your next level."""
    levels.level_up(work, player.id)
    return me(work, player)

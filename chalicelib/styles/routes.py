from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.work import Work
from chalicelib.styles import service
from chalicelib.styles.service import MyStyles


@route("GET", "/api/styles")
def read_styles(work: Work, player: SignedIn) -> MyStyles:
    """Your style in your latest games, the numbers behind each, and your lifetime mix."""
    return service.read(work, player.id)

from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.happenings import schedule, service, views
from chalicelib.happenings.models import EventTakers
from chalicelib.happenings.views import WorldEvent


class WorldEvents(Schema):
    events: list[WorldEvent]


@route("GET", "/api/public/events", cache_seconds=2)
def read_events(work: Work) -> WorldEvents:
    """This hunt's events so far, newest first."""
    begun = schedule.begun_by(work.now)
    work.want(*(EventTakers.key(showing.id) for showing in begun))
    return WorldEvents(events=[views.view(work, showing) for showing in reversed(begun)])


@route("POST", "/api/events/{id}/watch")
def watch(work: Work, player: SignedIn, id: Id, body: Empty) -> WorldEvent:
    """Go and see the event that is on."""
    return service.watch(work, player.id, id)


@route("POST", "/api/events/{id}/grab")
def grab(work: Work, player: SignedIn, id: Id, body: Empty) -> WorldEvent:
    """Take one share of the event's mint, if any is left."""
    return service.grab(work, player.id, id)

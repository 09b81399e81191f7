from chalicelib.accounts import service as accounts
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.happenings import schedule
from chalicelib.happenings.models import EventTakers
from chalicelib.happenings.rules import EventRules, Grab, Scene, Showing


class EventHeadline(Schema):
    """Enough for the town's feed to tell a client that there is something to fetch."""

    id: str
    name: str
    ends_at: int
    has_mint: bool


class EventTaker(Schema):
    id: str
    name: str


class EventGrab(Schema):
    action: str
    amount: int
    left: int
    takers: list[EventTaker]


class WorldEvent(Schema):
    id: str
    name: str
    category: str
    text: str
    scene: Scene
    colour: str
    tile: int
    place: str
    address: str
    starts_at: int
    ends_at: int
    grab: EventGrab | None


def headline(now: int) -> EventHeadline | None:
    showing = schedule.on_at(now)
    if showing is None:
        return None
    kind = showing.kind
    return EventHeadline(
        id=showing.id, name=kind.name, ends_at=showing.ends_at, has_mint=kind.grab is not None
    )


def amount_of(grab: Grab, round_number: int) -> int:
    return grab.mint * EventRules.of_round(round_number).grab_percent


def view(work: Work, showing: Showing) -> WorldEvent:
    kind, lot = showing.kind, schedule.venue(showing)
    return WorldEvent(
        id=showing.id,
        name=kind.name,
        category=kind.group,
        text=kind.text.replace("{place}", lot.name),
        scene=kind.scene,
        colour=kind.colour,
        tile=lot.tile,
        place=lot.name,
        address=lot.address,
        starts_at=showing.starts_at,
        ends_at=showing.ends_at,
        grab=_grab_view(work, showing, kind.grab) if kind.grab else None,
    )


def _grab_view(work: Work, showing: Showing, grab: Grab) -> EventGrab:
    taken_by = work.get_or_new(EventTakers.key(showing.id)).player_ids
    names = accounts.names_of(work, taken_by)
    return EventGrab(
        action=grab.action,
        amount=amount_of(grab, showing.round),
        left=grab.takers - len(taken_by),
        takers=[EventTaker(id=player_id, name=names[player_id]) for player_id in taken_by],
    )

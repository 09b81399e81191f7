from chalicelib.core import activities
from chalicelib.core.activities import Deed
from chalicelib.core.clock import DAY
from chalicelib.core.errors import Refusal
from chalicelib.core.work import Work
from chalicelib.happenings import schedule, views
from chalicelib.happenings.models import EventTakers, Sightings
from chalicelib.happenings.rules import EventRules, Showing
from chalicelib.happenings.views import WorldEvent
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Reason

GRAB = Reason("event_grab", received="Grabbed at {about}")

# A hunt holds no more events than this.
_KEPT_SIGHTINGS = 8


def watch(work: Work, player_id: str, showing_id: str) -> WorldEvent:
    showing = _on_now(work, showing_id)
    _note_watched(work, player_id, showing)
    return views.view(work, showing)


def grab(work: Work, player_id: str, showing_id: str) -> WorldEvent:
    showing = _on_now(work, showing_id)
    kind = showing.kind
    if kind.grab is None:
        raise Refusal("nothing_to_grab", "This one is only for watching.")
    work.want(Sightings.key(player_id))
    takers = work.get_or_new(EventTakers.key(showing.id), expires_at=work.now + DAY)
    sightings = work.get_or_new(Sightings.key(player_id))
    if player_id in takers.player_ids:
        raise Refusal("already_grabbed", "You have had your share of this one.")
    if len(takers.player_ids) >= kind.grab.takers:
        raise Refusal("all_grabbed", "Too slow! Somebody got there first.")
    cap = EventRules.of_round(work.round).grabs_a_day
    if sightings.on(work.day) >= cap:
        raise Refusal("grab_cap", f"That is all {cap} of today's grabs. You can still watch.")

    amount = views.amount_of(kind.grab, showing.round)
    ledger.reward(work, f"grab/{showing.id}/{player_id}", player_id, amount, GRAB, kind.name)
    takers.player_ids.append(player_id)
    sightings.add(work.day, 1)
    work.save(takers)
    work.save(sightings)
    _note_watched(work, player_id, showing)
    tags = ("first",) if len(takers.player_ids) == 1 else ()
    activities.record(work, player_id, Deed.GRABBED, subject=kind.id, amount=amount, tags=tags)
    return views.view(work, showing)


def _on_now(work: Work, showing_id: str) -> Showing:
    """An event still to come is refused like one that never will, so asking reveals nothing."""
    showing = schedule.on_at(work.now)
    if showing is None or showing.id != showing_id:
        raise Refusal("not_happening", "That is not happening now.")
    return showing


def _note_watched(work: Work, player_id: str, showing: Showing) -> None:
    sightings = work.get_or_new(Sightings.key(player_id))
    if showing.id in sightings.watched:
        return
    sightings.watched = [*sightings.watched, showing.id][-_KEPT_SIGHTINGS:]
    work.save(sightings)
    kind = showing.kind
    activities.record(work, player_id, Deed.WATCHED_EVENT, subject=kind.id, tags=(kind.group,))

"""Each action changes one pose in the player's room, which tells everyone else there."""

from dataclasses import dataclass

from chalicelib.accounts.models import Player
from chalicelib.core import activities, errors, push
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.houses import service as houses
from chalicelib.indoors import rules, venues
from chalicelib.indoors.rules import ClubTrack, DanceMove, IndoorRules, Poses
from chalicelib.indoors.venues import Dish, Thing, Venue
from chalicelib.places.models import Place, Whereabouts
from chalicelib.places.service import whereabouts
from chalicelib.presence import service as presence
from chalicelib.presence.rules import FloorSpot, Pose
from chalicelib.social import blocks
from chalicelib.town.places import namesake
from chalicelib.wallet import gifts

_THING_NAMES = {"dance_floor": "dance floor", "dj_deck": "DJ deck", "photo_booth": "photo booth"}


class Sprayed(Schema):
    giver: str
    dancer: str
    amount: int


@dataclass(frozen=True)
class Surroundings:
    place: Place
    venue: Venue
    poses: Poses

    @property
    def menu(self) -> tuple[Dish, ...]:
        return venues.menu_of(self.venue, namesake(self.place.round).country)


def look_round(work: Work, player_id: str, needing: Thing | None = None) -> Surroundings:
    work.want(Whereabouts.key(player_id))
    room = presence.require_room(work, player_id)
    place = whereabouts(work, player_id)
    if place is None:
        raise Refusal("not_inside", "Go into a place first.")
    venue = _venue_of(work, place)
    if needing and needing not in venue.things:
        raise Refusal("not_here", f"This place has no {_THING_NAMES[needing]}.")
    return Surroundings(place, venue, room.poses)


def is_seated(work: Work, player_id: str) -> bool:
    room = presence.room_of(work, player_id)
    return room is not None and rules.is_seated(room.poses[player_id], work.now)


def sit(work: Work, player_id: str, seat: int) -> Pose:
    around = look_round(work, player_id)
    if seat >= around.venue.seats:
        raise errors.not_found("seat")
    pose = rules.sit(around.poses, player_id, seat, work.now, IndoorRules.current())
    if pose != around.poses[player_id]:
        activities.record(work, player_id, Deed.SAT, subject=around.place.kind)
    return _take(work, player_id, pose)


def stand(work: Work, player_id: str) -> Pose:
    room = presence.require_room(work, player_id)
    return _take(work, player_id, rules.stand(room.poses[player_id]))


def walk(work: Work, player_id: str, to: FloorSpot) -> Pose:
    room = presence.require_room(work, player_id)
    return _take(work, player_id, rules.walk(room.poses[player_id], to))


def order(work: Work, player_id: str, dish_id: str) -> Pose:
    around = look_round(work, player_id)
    dish = next((dish for dish in around.menu if dish.id == dish_id), None)
    if dish is None:
        raise errors.invalid("not_on_menu", "That is not on the menu here.")
    tags = (around.place.kind, dish.course)
    activities.record(work, player_id, Deed.ORDERED, subject=dish.id, tags=tags)
    return _take(work, player_id, around.poses[player_id].but(holding=dish.id))


def dance(
    work: Work, player_id: str, move: DanceMove, partner_id: str | None, regular: int | None
) -> Pose:
    around = look_round(work, player_id, needing="dance_floor")
    if partner_id and regular is not None:
        raise errors.invalid("two_partners", "Pick one partner.")
    if partner_id:
        if partner_id not in around.poses:
            raise Refusal("partner_gone", "They are not in this room.")
        blocks.reach(work, player_id, partner_id)
    partner = partner_id if regular is None else f"regular:{regular}"
    pose = rules.dance(around.poses[player_id], move, partner)
    if pose != around.poses[player_id]:
        activities.record(work, player_id, Deed.DANCED, subject=move, other=partner_id or "")
    return _take(work, player_id, pose)


def spray(work: Work, giver: Player, dancer_id: str, amount: int) -> int:
    """Returns what the giver may still give today."""
    around = look_round(work, giver.id, needing="dance_floor")
    if dancer_id not in around.poses or around.poses[dancer_id].move is None:
        raise Refusal("not_dancing", "You can only spray someone who is dancing here.")
    left = gifts.give(work, giver, dancer_id, amount, subject="spray")
    sprayed = Sprayed(giver=giver.id, dancer=dancer_id, amount=amount)
    for onlooker_id in around.poses:
        push.send(work, onlooker_id, "sprayed", sprayed)
    return left


def play_track(work: Work, player_id: str, track: ClubTrack) -> Pose:
    around = look_round(work, player_id, needing="dj_deck")
    pose = rules.play_track(around.poses, player_id, track, work.now, IndoorRules.current())
    activities.record(work, player_id, Deed.USED_THING, subject="dj_deck")
    return _take(work, player_id, pose)


def use_photo_booth(work: Work, player_id: str) -> None:
    look_round(work, player_id, needing="photo_booth")
    activities.record(work, player_id, Deed.USED_THING, subject="photo_booth")


def _take(work: Work, player_id: str, pose: Pose) -> Pose:
    presence.set_pose(work, player_id, pose)
    return pose


def _venue_of(work: Work, place: Place) -> Venue:
    if place.kind != "player_house":
        return venues.venue_for(place.kind)
    plots = houses.standing(work, place.round).values()
    # A house whose owner has just deleted their account may still have guests in it.
    room = next((plot.design.room for plot in plots if plot.tile == place.tile), "living_room")
    return venues.venues()[room]

from chalicelib.accounts.models import Player
from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import errors
from chalicelib.core.routing import route
from chalicelib.core.schema import RoundNumber, Schema
from chalicelib.core.work import Work
from chalicelib.houses import service
from chalicelib.houses.models import House
from chalicelib.houses.rules import HouseDesign
from chalicelib.social import wardrobe


class HousePlan(Schema):
    design: HouseDesign
    # Whether to put it in each new town.
    shown: bool


class MyHouse(Schema):
    plan: HousePlan | None
    locked: list[str]


class StandingHouse(Schema):
    owner_id: str
    owner_name: str
    tile: int
    design: HouseDesign


class StandingHouses(Schema):
    houses: list[StandingHouse]


@route("GET", "/api/public/houses/{round}", cache_seconds=60)
def list_standing(work: Work, round: RoundNumber) -> StandingHouses:
    """The players' houses in one town. A departed player's is left out."""
    # An empty list for a town that has not opened would stay in the cache after it had.
    if round > work.round:
        raise errors.not_found("town")
    plots = service.standing(work, round)
    houses = [
        StandingHouse(owner_id=owner.id, owner_name=owner.name, **dict(plots[owner.id]))
        for owner in work.get_all(map(Player.key, plots))
    ]
    return StandingHouses(houses=houses)


@route("GET", "/api/houses/mine")
def read_mine(work: Work, player: SignedIn) -> MyHouse:
    """Your house, if you have built one, and the premium items that you have yet to unlock."""
    house = work.get(House.key(player.id))
    plan = HousePlan(design=house.design, shown=house.is_shown) if house else None
    return MyHouse(plan=plan, locked=wardrobe.locked(work, player.id))


@route("PUT", "/api/houses/mine")
def build(work: Work, player: SignedIn, body: HousePlan) -> MyHouse:
    """Build or change your house. It shows from the next town."""
    service.build(work, player, body.design, shown=body.shown)
    return read_mine(work, player)

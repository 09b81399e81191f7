"""What it costs to go into each kind of place, and to ride."""

from typing import Literal

from chalicelib.core.settings import Mint, Settings, setting

Ride = Literal["train", "monorail", "bus", "car", "boat", "balloon", "ferris_wheel", "water_slide"]

# Each kind of place, under the setting that holds its fee. Any other kind has no way in.
_KINDS_BY_FEE = {
    "home_fee": "cottage bungalow townhouse player_house",
    "public_fee": "park woods pond plaza playground monument pitch mosque church school library "
    "halt clock_tower police hospital",
    "shop_fee": "shop restaurant market fuel_station bank arcade building_site solar_farm",
    "office_fee": "office_slab office_terraced office_courtyard university station mall",
    "attraction_fee": "tower_stepped tower_round tower_twisted tower_needle tower_wedge club "
    "museum ferris_wheel hotel port military_camp",
    "landmark_fee": "twin_towers funfair arena capitol mega_mall stadium",
    "airport_fee": "airport",
}
_FEE_OF_KIND = {kind: fee for fee, kinds in _KINDS_BY_FEE.items() for kind in kinds.split()}


class FeeRules(Settings, group="fees"):
    home_fee: Mint = setting(10, "Going into a house.", 0, 100_00)
    public_fee: Mint = setting(20, "Going into a park, a school or the like.", 0, 100_00)
    shop_fee: Mint = setting(50, "Going into a shop or another small business.", 0, 100_00)
    office_fee: Mint = setting(1_00, "Going into offices, a mall or the station.", 0, 100_00)
    attraction_fee: Mint = setting(2_00, "Going into a club, a hotel or a skyscraper.", 0, 100_00)
    landmark_fee: Mint = setting(3_00, "Going into a stadium or another landmark.", 0, 100_00)
    airport_fee: Mint = setting(5_00, "Going into the airport.", 0, 100_00)
    train_fare: Mint = setting(1_00, "Each ride on a train.", 0, 100_00)
    monorail_fare: Mint = setting(1_50, "Each ride on the monorail.", 0, 100_00)
    pool_percent: int = setting(50, "The pool's part of a fee or fare. The rest burns.", 0, 100)

    def entry_fee(self, kind: str) -> int | None:
        """None for something with no inside, such as a radio mast."""
        return int(getattr(self, _FEE_OF_KIND[kind])) if kind in _FEE_OF_KIND else None

    def entry_fees(self) -> dict[str, int]:
        return {kind: getattr(self, fee) for kind, fee in _FEE_OF_KIND.items()}

    def fare(self, ride: Ride) -> int:
        return {"train": self.train_fare, "monorail": self.monorail_fare}.get(ride, 0)

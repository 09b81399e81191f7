"""What stands where, answered by the layout code that the browser draws from."""

from dataclasses import dataclass
from functools import lru_cache

from chalicelib.core import bundles

# The directory looks no further, so every bigger town shares one answer.
_DIRECTORY_TILES = 3600
# Listing lays out up to nine districts, on a Lambda that may be cold and slow.
_LISTING_SECONDS = 10


@dataclass(frozen=True)
class Lot:
    """A building with its grounds, or one tile of road, railway or water."""

    kind: str
    label: str
    name: str
    address: str
    # The same for every tile of a big building, which is built once `tile < town.tiles`.
    tile: int
    # The least corner.
    x: int
    z: int
    size: int


@lru_cache(maxsize=4096)
def lot_at(round_number: int, tile: int) -> Lot:
    if tile < 0:
        raise ValueError(f"There is no tile {tile}")
    return Lot(**bundles.call("town", "placeAt", round_number, tile))


def directory(round_number: int, tiles: int) -> tuple[Lot, ...]:
    """The built places from the middle of town outwards, at most a dozen of each kind."""
    return _listed("directory", round_number, min(tiles, _DIRECTORY_TILES))


def house_lots(round_number: int, count: int, tiles: int) -> tuple[Lot, ...]:
    """Lots for `count` players' houses in a town of `tiles`, apart while there is room."""
    return _listed("houseLots", round_number, count, tiles)


@lru_cache(maxsize=16)
def _listed(function: str, *arguments: int) -> tuple[Lot, ...]:
    lots = bundles.call("town", function, *arguments, seconds=_LISTING_SECONDS)
    return tuple(Lot(**lot) for lot in lots)

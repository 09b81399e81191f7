from chalicelib.town import layout


def lots_of(town, *kinds):
    lots = layout.directory(town.round, town.public["tiles"])
    return [lot for lot in lots if lot.kind in kinds]


def enter(player, tile):
    return player.post(f"/api/places/{tile}/enter")


def go_into(player, kind):
    """Enter the first place of a kind, waiting for the hunt if need be, and return it."""
    player.town.start_hunt()
    return enter(player, lots_of(player.town, kind)[0].tile).ok["place"]

def changes(town):
    return town.visitor.get("/api/public/town-changes").ok


def test_the_changes_hold_only_the_lights_that_changed_lately(town):
    ada, _, hunter = town.ghost("Ada"), town.ghost("Bayo"), town.hunter("Chidi")
    town.start_hunt()
    assert changes(town)["ghosts"] == []
    before = town.now
    hunter.challenge(ada)
    town.wait(seconds=20)
    feed, whole = changes(town), town.public
    assert feed.pop("since") <= before
    duelling = [light for light in whole["ghosts"] if light["id"] == ada.id]
    assert feed == whole | {"ghosts": duelling, "gone": []}
    assert duelling[0]["state"] == "duel"


def test_a_light_that_goes_out_is_named_for_a_while(town):
    ada, hunter = town.ghost("Ada"), town.hunter("Bayo")
    for _ in range(3):
        hunter.beat(ada)
    assert (changes(town)["ghosts"], changes(town)["gone"]) == ([], [ada.id])
    town.wait(minutes=1)
    assert changes(town)["gone"] == []

from tests.support.client import mint
from tests.support.racing import at_once


def pop(player, balloon):
    return player.post(f"/api/balloons/{balloon['id']}/pop")


def sighted(player):
    return player.me["living"]["balloon"]


def await_balloon(player):
    """Look up once a minute, and wait for the balloon to rise."""
    for _ in range(30):
        if balloon := sighted(player):
            player.town.wait(seconds=max(balloon["rises_at"] - player.town.now, 0))
            return balloon
        player.town.wait(minutes=1)
    return None


def test_a_first_balloon_waits_for_the_hunt_and_pays_once(town):
    ada = town.player("Ada")
    balloon = sighted(ada)
    assert pop(ada, balloon).code == "no_balloon"
    town.wait(minutes=25)
    replies = at_once(*[lambda: pop(ada, balloon)] * 6)
    assert [reply.code for reply in replies].count("no_balloon") == 5
    assert ada.mint == mint(205)


def test_only_your_own_balloon_pops_and_only_while_it_floats(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    assert pop(ada, await_balloon(ada)).ok
    balloon = await_balloon(ada)
    assert pop(bayo, balloon).code == "no_balloon"
    assert pop(ada, {"id": "madeup"}).code == "no_balloon"
    town.wait(seconds=45)
    assert pop(ada, balloon).code == "no_balloon"
    assert (ada.mint, bayo.mint) == (mint(205), mint(200))


def test_ten_balloons_a_day(town):
    ada = town.player("Ada")
    town.timers = False
    while balloon := await_balloon(ada):
        assert pop(ada, balloon).ok
    assert ada.mint == mint(250)
    town.wait(hours=11)
    assert pop(ada, await_balloon(ada)).ok
    assert ada.get("/api/wallet").ok["balloons_popped"] == 1


def test_one_look_tells_of_every_balloon_in_the_next_ten_minutes(town):
    ada = town.player("Ada")
    assert pop(ada, await_balloon(ada)).ok
    living, afloat = ada.me["living"], []
    for _ in range(20):
        town.wait(seconds=30)
        if (balloon := sighted(ada)) and balloon["rises_at"] <= town.now:
            afloat.append(balloon)
    assert afloat
    assert all(balloon in [living["balloon"], *living["later_balloons"]] for balloon in afloat)

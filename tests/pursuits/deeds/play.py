from chalicelib.games.heist import HeistRules
from chalicelib.sports import matches
from chalicelib.sports.rules.fixtures import SPORTS, Fixture
from tests.games.expert import play
from tests.places.going import go_into
from tests.pursuits.deeds.duelling import ghosts_for


def played_game(doer, wish):
    games = doer.town.visitor.get("/api/games").ok["games"]
    games = [game for game in games if game["kind"] == "score"]
    if wish.goal.measure == "first_tags":
        games = list({game["category"]: game for game in games}.values())
    game = games[wish.nth]["id"] if wish.goal.measure != "times" else "archery"
    plays_well = wish.has("gold") or wish.goal.least
    assert play(doer.player, game, ticks=None if plays_well else 300).ok


def robbed_bank(doer, wish):
    town, player = doer.town, doer.player
    town.configure(HeistRules, quiet_chance=100 if wish.goal.least else 0, least_pool=10_00)
    town.end_hour()
    doer.someone().lose_to(*ghosts_for(doer, 1))
    go_into(player, "bank")
    for step in player.get("/api/heist").ok["steps"]:
        assert play(player, step["game"]).ok["medal"]
    assert player.post("/api/heist", {"plan": "quiet"}).ok


def _next_match(doer, wish):
    sport = wish.subject(*(sport.id for sport in SPORTS))
    listed = doer.town.visitor.get("/api/public/sport").ok["sports"]
    return Fixture.parse(next(each["next"]["id"] for each in listed if each["id"] == sport))


def place_bet(player, fixture, pick):
    assert player.post(f"/api/sport/matches/{fixture.id}/bets", {"pick": pick, "amount": 20_00}).ok


def bought_ticket(doer, wish):
    assert doer.player.post(f"/api/sport/matches/{_next_match(doer, wish).id}/tickets").ok


def bet(doer, wish):
    place_bet(doer.player, _next_match(doer, wish), "home")


def won_bet(doer, wish):
    fixture = _next_match(doer, wish)
    winner = matches.report(fixture).winner
    place_bet(doer.player, fixture, winner)
    if wish.has("profit"):
        place_bet(doer.someone(), fixture, "away" if winner == "home" else "home")
    doer.town.wait(seconds=fixture.pays_at - doer.town.now)

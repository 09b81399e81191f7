from simulation.crowd import Player


def bet(player: Player) -> None:
    amount = player.dice.choice((10_00, 20_00, 30_00))
    slip = {"pick": player.dice.choice(("home", "away")), "amount": amount}
    player.post(f"{_next_match(player)}/bets", slip, player.mint("sport_bet", -amount))


def buy_ticket(player: Player) -> None:
    player.post(f"{_next_match(player)}/tickets", effect=player.mint("sport_ticket"))


def _next_match(player: Player) -> str:
    sport = player.dice.choice(player.crowd.public("/api/public/sport")["sports"])
    return f"/api/sport/matches/{sport['next']['id']}"

from functools import partial

from simulation.crowd import Player


def give(player: Player) -> None:
    def one_gift() -> None:
        amount = player.dice.choice((1, 5_00, 10_00, 10_00, 20_00, 5_000_00))
        gift = {"to": player.someone_else().id, "amount": amount}
        player.post("/api/gifts", gift, player.mint("gift", -amount))

    player.crowd.scheduler.together(*[one_gift] * player.dice.choice((1, 4)))


def save(player: Player) -> None:
    dice = player.dice
    name = dice.choice(("Rent", "Holiday"))
    wallet = player.post("/api/pots", {"name": name}) or player.get("/api/wallet")
    if not wallet or not wallet["pots"]:
        return
    path = f"/api/pots/{dice.choice(wallet['pots'])['id']}"
    put, taken = dice.randint(1, 80_00), dice.randint(1, 60_00)
    player.post(f"{path}/deposits", {"amount": put}, player.mint("pot_deposit", -put))
    player.post(f"{path}/withdrawals", {"amount": taken}, player.mint("pot_withdrawal", taken))
    if dice.random() < 0.5:
        player.write("DELETE", path, effect=player.mint("pot_withdrawal"))


def pop_balloon(player: Player) -> None:
    me = player.get("/api/me")
    if me and (balloon := me["living"]["balloon"]):
        player.crowd.scheduler.sleep(min(balloon["rises_at"] - me["now"], 60))
        effect = player.mint("balloon", balloon["reward"])
        player.post(f"/api/balloons/{balloon['id']}/pop", effect=effect)


def tap_ad(player: Player) -> None:
    ads = player.crowd.public("/api/billboards")["ads"]
    effect = player.mint("ad_reward", lambda tap: tap["reward"])
    paths = [f"/api/ads/{ad['id']}/taps" for ad in player.dice.sample(ads, min(len(ads), 3))]
    player.crowd.scheduler.together(*(partial(player.post, path, effect=effect) for path in paths))


def level_up(player: Player) -> None:
    player.post("/api/levels", effect=player.mint("level_up"))


def read_board(player: Player) -> None:
    """Boards are read from the index, which lags."""
    player.crowd.public(f"/api/public/leaders/{player.dice.choice(('duels', 'wages'))}/day")

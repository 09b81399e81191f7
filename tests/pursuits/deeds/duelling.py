from chalicelib.rounds.rules import RoundRules

_WIN, _LOSE = ("paper", "rock"), ("rock", "paper")


def _staked(player):
    """The player as a ghost who can be challenged, in the next town if not in this one."""
    play = player.me["play"]
    if play["role"] == "ghost" and play["state"] == "free":
        return player
    if player.town.public["phase"] != "join":
        player.town.end_hour()
    assert player.stake().ok
    return player


def ghosts_for(doer, count):
    if doer.town.public["phase"] != "join":
        doer.town.end_hour()
    return [_staked(doer.stranger()) for _ in range(count)]


def _prey(doer, wish):
    town = doer.town
    if doer.player.me["play"]["role"] == "ghost":
        town.end_hour()
    free = [light["id"] for light in town.public["ghosts"] if light["state"] == "free"]
    if not free:
        ghosts_for(doer, wish.goal.target if wish.goal.measure == "others" else 1)
        return _prey(doer, wish)
    return doer.extras[free[wish.nth if wish.goal.measure == "others" else 0]]


def _turns(wish):
    """Each turn as the player's throw and their rival's."""
    if wish.has("lost"):
        return [_LOSE, _LOSE]
    if wish.has("comeback"):
        return [_LOSE, _WIN, _WIN]
    ties = [("rock", "rock")] * max(wish.goal.least - 2, wish.has("rock"))
    return [*ties, _WIN, ("scissors", "paper")]


def duelled(doer, wish):
    player, town = doer.player, doer.town
    as_ghost = wish.subject("hunter", "ghost") == "ghost"
    if as_ghost:
        ghost = _staked(player)
        rival = hunter = doer.someone(wish)
    else:
        rival = ghost = _prey(doer, wish)
        hunter = player
    duel_id = hunter.challenge(ghost)
    if wish.has("no_answer"):
        town.wait(seconds=31)
    elif wish.has("declined"):
        assert ghost.post(f"/api/duels/{duel_id}/decline").ok
    elif ghost.accept(duel_id).ok and wish.has("time"):
        town.wait(seconds=61)
    else:
        for turn, (mine, theirs) in enumerate(_turns(wish), 1):
            assert player.throw(duel_id, turn, mine).ok
            assert rival.throw(duel_id, turn, theirs).ok
    town.wait(seconds=30)


def staked(doer, wish):
    _staked(doer.player)


def _haunt(doer, losses, wins=0):
    ghost, hunter = _staked(doer.player), doer.someone()
    for _ in range(losses):
        hunter.beat(ghost)
    for _ in range(wins):
        hunter.lose_to(ghost)


def went_golden(doer, wish):
    _haunt(doer, losses=wish.goal.least, wins=3)


def went_out(doer, wish):
    _haunt(doer, losses=3)


def lasted_round(doer, wish):
    _haunt(doer, losses=2 if wish.goal.most else 0)
    doer.town.end_hour()


def won_prize(doer, wish):
    """The pool is fed with lost fees until the only golden ghost's share is enough."""
    others = ghosts_for(doer, wish.amount(0) // 20_00)
    _haunt(doer, losses=0, wins=3)
    for ghost in others * 2:
        doer.someone().lose_to(ghost)
    doer.town.end_hour()


def entered_pool(doer, wish):
    wins = RoundRules.current().hunter_pool_wins
    for ghost in (ghosts_for(doer, wins // 3 + 1) * 3)[:wins]:
        assert ghost.post(f"/api/duels/{doer.player.challenge(ghost)}/decline").ok
        doer.town.wait(seconds=30)

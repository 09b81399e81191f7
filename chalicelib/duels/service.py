from collections.abc import Callable

from chalicelib.accounts.models import Player
from chalicelib.core import errors, push, switches, tasks
from chalicelib.core.errors import Conflict, Refusal
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work
from chalicelib.duels import outcome, rules
from chalicelib.duels.models import DuelId, StoredDuel
from chalicelib.duels.rules import Bout, Throw
from chalicelib.duels.views import Duel, view
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, wallet
from chalicelib.places import passes
from chalicelib.places.models import Passes
from chalicelib.rounds import service as rounds
from chalicelib.rounds.models import Ghost, Hunter
from chalicelib.rounds.rules import Role, RoundRules, ends_at, phase_at

FEE = Reason("duel_fee", paid="Challenged {other}: fee held")

_UNAVAILABLE = {
    "duel": ("ghost_busy", "That ghost is in a duel. Try again in a moment."),
    "golden": ("ghost_golden", "That ghost is golden, and safe for the rest of the hour."),
    "out": ("ghost_out", "That ghost is out of this game."),
}


class DuelDeadline(tasks.Task):
    duel_id: str


def challenge(work: Work, player: Player, ghost_id: str) -> Duel:
    switches.require(Switches.current().duels, "Duels")
    round_rules = RoundRules.of_round(work.round)
    if phase_at(work.now, round_rules) != "hunt":
        raise Refusal("not_hunting", "The hunt starts when the join window closes.")
    work.want(
        *DuelId(work.round, ghost_id, player.id, number=0).related_keys(), Passes.key(player.id)
    )
    hunter, ghost = _free_hunter(work, player), _free_ghost(work, ghost_id)

    hunter.duels += 1
    duel_id = DuelId(work.round, ghost_id, player.id, hunter.duels)
    duel = StoredDuel.key(duel_id).new(is_free=passes.spend(work, player.id, "duel"))
    fee = Move(wallet(player.id), duel_id.fee, outcome.fee_of(duel), FEE, other=ghost_id)
    ledger.post(work, f"duel/{duel_id}/fee", fee)
    ghost.duel_id = hunter.duel_id = str(duel_id)
    # Conditional on the ghost as it was read, so a challenge cannot slip in behind settlement.
    rounds.save_ghost(work, ghost)
    work.save(hunter)
    for player_id in duel_id.players.values():
        rounds.note_played(work, player_id, work.round).latest_duel_id = str(duel_id)
    _store(work, duel, rules.challenge(work.now, round_rules))
    return view(work, duel, "hunter")


def read(work: Work, player: Player, duel_id: DuelId) -> Duel:
    return _act(work, player, duel_id, lambda bout, role, round_rules: bout)


def answer(work: Work, player: Player, duel_id: DuelId, *, accepts: bool) -> Duel:
    def move(bout: Bout, role: Role, round_rules: RoundRules) -> Bout:
        if role != "ghost":
            raise Refusal("not_the_ghost", "Only the ghost can answer a challenge.", 403)
        if accepts:
            return rules.accept(bout, work.now, round_rules)
        return rules.decline(bout, work.now)

    return _act(work, player, duel_id, move)


def throw(work: Work, player: Player, duel_id: DuelId, turn: int, hand: Throw) -> Duel:
    def move(bout: Bout, role: Role, round_rules: RoundRules) -> Bout:
        return rules.throw(bout, role, turn, hand, work.now, round_rules)

    return _act(work, player, duel_id, move)


def up_to_date(work: Work, duel_id: DuelId) -> StoredDuel | None:
    """The duel with every passed deadline applied. Timers only make this prompt."""
    work.want(*duel_id.related_keys())
    duel = work.get(StoredDuel.key(duel_id))
    if duel:
        round_rules = RoundRules.of_round(duel_id.round)
        _change(work, duel, rules.advance(duel.bout, work.now, ends_at(duel_id.round), round_rules))
    return duel


def latest(work: Work, duel_id: DuelId) -> StoredDuel | None:
    """As `up_to_date`, but reads less for a duel that is over, as a player's latest mostly is."""
    work.want(*map(Player.key, duel_id.players.values()))
    duel = work.get(StoredDuel.key(duel_id))
    return up_to_date(work, duel_id) if duel and duel.bout.is_live else duel


def call_off(work: Work, duel_id: DuelId) -> None:
    """End a duel that its ghost or hunter still names, with no result unless it already had one."""
    duel = up_to_date(work, duel_id)
    if duel is None:
        raise Conflict
    _change(work, duel, rules.call_off(duel.bout, work.now))


@tasks.handler
def enforce_deadline(work: Work, task: DuelDeadline) -> None:
    duel = up_to_date(work, DuelId.parse(task.duel_id))
    if duel and duel.bout.is_live:
        _set_timer(work, duel)


def _act(
    work: Work, player: Player, duel_id: DuelId, move: Callable[[Bout, Role, RoundRules], Bout]
) -> Duel:
    role = next((role for role, who in duel_id.players.items() if who == player.id), None)
    if role is None or (duel := up_to_date(work, duel_id)) is None:
        raise errors.not_found("duel")
    _change(work, duel, move(duel.bout, role, RoundRules.of_round(duel_id.round)))
    return view(work, duel, role)


def _change(work: Work, duel: StoredDuel, bout: Bout) -> None:
    if bout != duel.bout:
        work.guard(duel.id.ghost_key)
        _store(work, duel, bout)


def _store(work: Work, duel: StoredDuel, bout: Bout) -> None:
    duel.bout = bout
    duel.version += 1
    work.save(duel)
    if bout.is_live:
        _set_timer(work, duel)
    else:
        outcome.settle(work, duel)
    for role, player_id in duel.id.players.items():
        push.send(work, player_id, "duel", view(work, duel, role))


def _set_timer(work: Work, duel: StoredDuel) -> None:
    """A timer that fires early sets the next one, so most moves need none of their own."""
    if not work.now < duel.timer_at <= duel.bout.deadline:
        # No throw made from now on can fall due before this, so none needs a timer of its own.
        soonest_throw_by = work.now + RoundRules.of_round(duel.id.round).throw_seconds
        duel.timer_at = min(duel.bout.deadline, soonest_throw_by)
        work.save(duel)
        tasks.later(work, DuelDeadline(duel_id=str(duel.id)), duel.timer_at)


def _free_hunter(work: Work, player: Player) -> Hunter:
    as_ghost = Ghost.key(work.round, player.id)
    if work.get(as_ghost):
        raise Refusal("ghost_cannot_hunt", "You are a ghost in this game, so you cannot hunt.")
    work.guard(as_ghost)
    hunter = work.get_or_new(Hunter.key(work.round, player.id))
    if hunter.duel_id:
        up_to_date(work, DuelId.parse(hunter.duel_id))
    if hunter.duel_id:
        raise Refusal("in_duel", "Finish the duel you are in first.")
    if hunter.cooldown_until > work.now:
        wait = hunter.cooldown_until - work.now
        raise Refusal("cooldown", f"Catch your breath: you can challenge again in {wait} s.")
    return hunter


def _free_ghost(work: Work, ghost_id: str) -> Ghost:
    ghost = work.need(Ghost.key(work.round, ghost_id), "ghost")
    if ghost.duel_id:
        up_to_date(work, DuelId.parse(ghost.duel_id))
    if ghost.state in _UNAVAILABLE:
        raise Refusal(*_UNAVAILABLE[ghost.state])
    if ghost.closed:
        raise Refusal("round_over", "That ghost's game is over.")
    return ghost

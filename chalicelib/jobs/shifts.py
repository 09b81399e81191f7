"""Working a shift: it starts on hiring, is paid by the minute, and ends with the town."""

from chalicelib.core import activities, chance, clock, push, tasks
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.work import Work
from chalicelib.jobs.models import Employment
from chalicelib.jobs.rules import JobRules, Shift
from chalicelib.jobs.vacancies import VACANCIES
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import CREATED, Move, Reason, wallet, written
from chalicelib.places.models import Place
from chalicelib.presence import service as presence
from chalicelib.progress import standings
from chalicelib.rounds import pool
from chalicelib.rounds import rules as rounds

WAGES = Reason("wages", received="Wages: {about}")
WAGE_TAX = Reason("wage_tax", paid="Tax, to the pool")


class EndShift(tasks.Task):
    player: str


def employment_of(work: Work, player_id: str) -> Employment:
    """The player's employment, with a shift that has run out paid and ended."""
    employment = work.get_or_new(Employment.key(player_id))
    shift = employment.shift
    if shift and work.now >= shift.ends_at:
        ended = _end(work, player_id, employment)
        earned = written(ended.gross - ended.tax)
        push.notify(work, player_id, f"Your shift is over. You earned {earned}.", "good")
        push.send(work, player_id, "me")
    return employment


def minutes_left_today(work: Work, employment: Employment) -> int:
    return max(JobRules.current().minutes_a_day - employment.minutes_on(work.day), 0)


def require_free(work: Work, player_id: str) -> int:
    """Refuse unless the player could start a job now. Returns the minutes that it would pay."""
    employment = employment_of(work, player_id)
    if shift := employment.shift:
        raise Refusal("has_job", f"You work at {shift.place.name}. Leave that job first.")
    today = minutes_left_today(work, employment)
    if not today:
        raise Refusal("worked_enough", "You have worked all of today's paid hours.")
    in_town = (rounds.ends_at(work.round) - work.now) // clock.MINUTE
    if not in_town:
        raise Refusal("closing_time", "This town is about to close. Try in the next one.")
    return min(today, in_town)


def start(work: Work, player_id: str, place: Place, right_answers: int = 0) -> None:
    minutes = require_free(work, player_id)
    employment, rules = employment_of(work, player_id), JobRules.current()
    vacancy = VACANCIES[place.kind]
    employment.shift = shift = Shift(
        id=chance.new_id(),
        place=place,
        title=vacancy.title,
        skill=vacancy.skill,
        hourly=rules.wage(vacancy, employment.skill_minutes.get(vacancy.skill, 0)),
        tax_percent=rules.tax_percent,
        started_at=work.now,
        ends_at=work.now + minutes * clock.MINUTE,
    )
    work.save(employment)
    presence.dress(work, player_id, place.tile, shift.skill)
    tasks.later(work, EndShift(player=player_id), at=shift.ends_at)
    activities.record(work, player_id, Deed.HIRED, subject=vacancy.skill, amount=right_answers)


def collect(work: Work, player_id: str) -> None:
    employment = employment_of(work, player_id)
    if employment.shift:
        _pay(work, player_id, employment)


def resign(work: Work, player_id: str) -> None:
    employment = employment_of(work, player_id)
    if employment.shift:
        _end(work, player_id, employment)


@presence.dresser
def uniform_at(work: Work, player_id: str, tile: int) -> str | None:
    shift = work.get_or_new(Employment.key(player_id)).shift
    return shift.skill if shift and work.now < shift.ends_at and shift.place.tile == tile else None


@tasks.handler
def end_shift(work: Work, task: EndShift) -> None:
    employment_of(work, task.player)


def _end(work: Work, player_id: str, employment: Employment) -> Shift:
    _pay(work, player_id, employment)
    ended = employment.shift
    employment.last_shift, employment.shift = ended, None
    work.save(employment)
    presence.dress(work, player_id, ended.place.tile, None)
    return ended


def _pay(work: Work, player_id: str, employment: Employment) -> None:
    before = employment.shift
    minutes = before.minutes_by(work.now) - before.paid_minutes
    if minutes <= 0:
        return
    employment.shift = after = before.but(paid_minutes=before.paid_minutes + minutes)
    day, skill, round_number = clock.day_at(after.started_at), after.skill, after.place.round
    employment.minutes_that_day = employment.minutes_on(day) + minutes
    employment.day = max(employment.day, day)
    employment.skill_minutes[skill] = employment.skill_minutes.get(skill, 0) + minutes
    work.save(employment)

    gross, tax = after.gross - before.gross, after.tax - before.tax
    ledger.post(
        work,
        f"wages/{player_id}/{after.id}/{after.paid_minutes}",
        Move(CREATED, wallet(player_id), gross, WAGES, f"{minutes} min at {after.place.name}"),
        Move(wallet(player_id), pool.account(work, round_number), tax, WAGE_TAX),
    )
    standings.count(work, player_id, "wages", gross - tax, round_number)
    activities.record(
        work, player_id, Deed.WORKED, subject=skill, amount=minutes, round=round_number
    )

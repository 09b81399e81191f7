"""A player's working life, as they see it."""

from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.jobs import hiring, shifts
from chalicelib.jobs.rules import JobRules, Shift
from chalicelib.jobs.vacancies import VACANCIES
from chalicelib.progress.skills import SKILL_NAMES


class JobOpening(Schema):
    title: str
    skill: str
    skill_name: str
    hourly: int
    # None when the player's skill waives the interview.
    pass_mark: int | None


class SkillProgress(Schema):
    id: str
    name: str
    minutes: int
    level: int


class PaySlip(Schema):
    shift: Shift
    gross: int
    tax: int
    net: int


class WorkingLife(Schema):
    shift: Shift | None
    # Of the shift under way, as far as it is paid, or else of the last one.
    slip: PaySlip | None
    minutes_left_today: int
    skills: list[SkillProgress]
    openings: dict[str, JobOpening]
    barred_tiles: list[int]
    rules: JobRules


def working_life(work: Work, player_id: str) -> WorkingLife:
    employment, rules = shifts.employment_of(work, player_id), JobRules.current()
    minutes = dict.fromkeys(SKILL_NAMES, 0) | employment.skill_minutes
    latest = employment.shift or employment.last_shift
    return WorkingLife(
        shift=employment.shift,
        slip=_slip(latest) if latest else None,
        minutes_left_today=shifts.minutes_left_today(work, employment),
        skills=[
            SkillProgress(
                id=skill, name=name, minutes=minutes[skill], level=rules.skill_level(minutes[skill])
            )
            for skill, name in SKILL_NAMES.items()
        ],
        openings=_openings(minutes, rules),
        barred_tiles=hiring.barred_tiles(work, player_id),
        rules=rules,
    )


def _slip(shift: Shift) -> PaySlip:
    return PaySlip(shift=shift, gross=shift.gross, tax=shift.tax, net=shift.gross - shift.tax)


def _openings(skill_minutes: dict[str, int], rules: JobRules) -> dict[str, JobOpening]:
    openings = {}
    for kind, vacancy in VACANCIES.items():
        minutes = skill_minutes[vacancy.skill]
        openings[kind] = JobOpening(
            title=vacancy.title,
            skill=vacancy.skill,
            skill_name=SKILL_NAMES[vacancy.skill],
            hourly=rules.wage(vacancy, minutes),
            pass_mark=None if minutes >= rules.waiver_minutes else rules.pass_mark_of(vacancy),
        )
    return openings

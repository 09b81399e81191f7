"""What a job pays, and what it takes to get one."""

from chalicelib.core.clock import MINUTE
from chalicelib.core.schema import Schema
from chalicelib.core.settings import Mint, Settings, setting
from chalicelib.jobs.vacancies import Vacancy
from chalicelib.places.models import Place

QUESTIONS = 5


class JobRules(Settings, group="jobs"):
    pay_percent: int = setting(100, "Every job pays this share of its listed wage.", 10, 1000)
    minutes_a_day: int = setting(480, "The most minutes that are paid in a day.", 0, 1440)
    tax_percent: int = setting(10, "The prize pool's part of every wage.", 0, 100)
    pass_mark: int = setting(3, "The right answers that pass an interview.", 1, QUESTIONS)
    top_pass_mark: int = setting(4, "The pass mark for a top job.", 1, QUESTIONS)
    top_job_above: Mint = setting(40_00, "A top job is listed above this an hour.", 0, 1_000_00)
    waiver_minutes: int = setting(10, "Paid minutes in a skill that waive its interview.", 1, 1440)
    level_minutes: int = setting(30, "Paid minutes for each level of a skill.", 1, 1440)
    top_skill_level: int = setting(10, "A skill stops at this level.", 1, 100)
    raise_percent: int = setting(10, "What each skill level adds to the wage.", 0, 100)

    def pass_mark_of(self, vacancy: Vacancy) -> int:
        return self.top_pass_mark if vacancy.hourly > self.top_job_above else self.pass_mark

    def skill_level(self, minutes: int) -> int:
        return min(minutes // self.level_minutes, self.top_skill_level)

    def wage(self, vacancy: Vacancy, skill_minutes: int) -> int:
        percent = 100 + self.raise_percent * self.skill_level(skill_minutes)
        return vacancy.hourly * self.pay_percent * percent // 100**2


class Shift(Schema):
    """One job, on the terms agreed when it began. It never outlasts its town, or so its day."""

    id: str
    place: Place
    title: str
    skill: str
    hourly: int
    tax_percent: int
    started_at: int
    ends_at: int
    paid_minutes: int = 0

    def minutes_by(self, moment: int) -> int:
        return (min(moment, self.ends_at) - self.started_at) // MINUTE

    # Both are worked out for the whole shift, so collecting often loses nothing to rounding.
    @property
    def gross(self) -> int:
        return self.hourly * self.paid_minutes // 60

    @property
    def tax(self) -> int:
        return self.gross * self.tax_percent // 100

"""Applying for a job. The interview is asked and marked here, and only its score leaves."""

from chalicelib.core import chance, table
from chalicelib.core.clock import DAY
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.jobs import questions, shifts
from chalicelib.jobs.models import Employment, Interview
from chalicelib.jobs.questions import Question, Survey
from chalicelib.jobs.rules import QUESTIONS, JobRules
from chalicelib.jobs.vacancies import VACANCIES
from chalicelib.places.models import Place
from chalicelib.places.service import whereabouts
from chalicelib.rounds import lights
from chalicelib.town import layout
from chalicelib.town.places import namesake, namesakes


class InterviewPaper(Schema):
    place: Place
    title: str
    pass_mark: int
    questions: tuple[Question, ...]


class InterviewResult(Schema):
    score: int
    hired: bool


def apply(work: Work, player_id: str) -> InterviewPaper | None:
    """Ask for the job where the player is. With no interview to sit, they are hired at once."""
    work.want(Employment.key(player_id))
    place = whereabouts(work, player_id)
    if place is None or place.kind not in VACANCIES:
        raise Refusal("not_hiring", "Go into a business to ask for its job.")
    shifts.require_free(work, player_id)
    interview = work.get(Interview.key(player_id, place.round, place.tile))
    if interview and interview.passed is False:
        raise Refusal("barred", f"{place.name} will not see you again in this town.")

    vacancy, rules = VACANCIES[place.kind], JobRules.current()
    experience = shifts.employment_of(work, player_id).skill_minutes.get(vacancy.skill, 0)
    if experience >= rules.waiver_minutes or (interview and interview.passed):
        shifts.start(work, player_id, place)
        return None
    interview = interview or _prepare(work, player_id, place)
    return InterviewPaper(
        place=place,
        title=vacancy.title,
        pass_mark=rules.pass_mark_of(vacancy),
        questions=interview.questions,
    )


def mark(work: Work, player_id: str, tile: int, answers: list[int]) -> InterviewResult:
    work.want(Employment.key(player_id))
    interview = work.get(Interview.key(player_id, work.round, tile))
    if interview is None or interview.passed is not None:
        raise Refusal("no_interview", "That interview is over.")
    # Before marking, so that a refusal cannot tell a passing set of answers from a failing one.
    shifts.require_free(work, player_id)
    work.guard(Employment.key(player_id))
    score = sum(given == right for given, right in zip(answers, interview.answers, strict=True))
    interview.passed = score >= JobRules.current().pass_mark_of(VACANCIES[interview.place.kind])
    work.save(interview)
    if interview.passed:
        shifts.start(work, player_id, interview.place, right_answers=score)
    return InterviewResult(score=score, hired=interview.passed)


def barred_tiles(work: Work, player_id: str) -> list[int]:
    """For showing, so one page is enough. `apply` enforces every bar."""
    interviews = Interview.of_round(player_id, work.round)
    page = table.page(Interview, interviews.pk, interviews.sk)
    return [interview.place.tile for interview in page.items if interview.passed is False]


def _prepare(work: Work, player_id: str, place: Place) -> Interview:
    town = namesake(place.round)
    survey = Survey(
        town=town,
        other_towns=[other for other in namesakes() if other != town],
        workplace=layout.lot_at(place.round, place.tile),
        directory=layout.directory(place.round, lights.census(work).tiles),
        dice=chance.dice(),
    )
    asked, answers = zip(*questions.ask(survey, QUESTIONS), strict=True)
    interview = Interview.key(player_id, place.round, place.tile).new(
        place=place, questions=asked, answers=answers, expires_at=work.now + DAY
    )
    work.save(interview)
    return interview

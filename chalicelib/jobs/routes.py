from typing import Annotated

from pydantic import Field

from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Schema
from chalicelib.core.work import Work
from chalicelib.jobs import hiring, shifts
from chalicelib.jobs.hiring import InterviewPaper, InterviewResult
from chalicelib.jobs.questions import OPTIONS
from chalicelib.jobs.rules import QUESTIONS
from chalicelib.jobs.views import WorkingLife, working_life
from chalicelib.places.routes import Tile

Option = Annotated[int, Field(ge=0, lt=OPTIONS)]


class JobApplication(Schema):
    # None when the player was hired on the spot.
    interview: InterviewPaper | None


class InterviewAnswers(Schema):
    answers: Annotated[list[Option], Field(min_length=QUESTIONS, max_length=QUESTIONS)]


@route("GET", "/api/job")
def read_job(work: Work, player: SignedIn) -> WorkingLife:
    """Your job, pay slip and skills, and what each kind of business would pay you."""
    return working_life(work, player.id)


@route("POST", "/api/job/applications")
def apply(work: Work, player: SignedIn, body: Empty) -> JobApplication:
    """Ask for the job at the place that you are in."""
    return JobApplication(interview=hiring.apply(work, player.id))


@route("POST", "/api/job/interviews/{tile}/answers")
def answer(work: Work, player: SignedIn, tile: Tile, body: InterviewAnswers) -> InterviewResult:
    """Hand in an interview. Failing bars you from that place's job in this town."""
    return hiring.mark(work, player.id, tile, body.answers)


@route("POST", "/api/job/pay")
def collect_pay(work: Work, player: SignedIn, body: Empty) -> WorkingLife:
    """Collect the wages for the whole minutes worked so far."""
    shifts.collect(work, player.id)
    return working_life(work, player.id)


@route("DELETE", "/api/job")
def resign(work: Work, player: SignedIn) -> WorkingLife:
    """Leave your job, with the wages that you are owed."""
    shifts.resign(work, player.id)
    return working_life(work, player.id)

import random

from chalicelib.jobs import questions
from chalicelib.jobs.vacancies import VACANCIES
from chalicelib.town import layout
from chalicelib.town.places import namesake, namesakes

FIRST_ROUND = 499_500


def survey_of(round_number):
    dice, lots = random.Random(round_number), layout.directory(round_number, 400)
    town = namesake(round_number)
    workplace = dice.choice([lot for lot in lots if lot.kind in VACANCIES])
    others = [other for other in namesakes() if other != town]
    return questions.Survey(town, others, workplace, lots, dice)


def is_true(survey, text, option):
    """Check one option as a player would, with the directory open."""
    here, lots = survey.workplace, survey.directory
    named = max(
        (lot for lot in lots if lot.name in text), key=lambda lot: len(lot.name), default=here
    )
    offered = [lot for lot in lots if lot.name == option]
    has_street = any(lot.address.endswith(f" {option}") for lot in lots)
    checks = {
        "What is this town": option == survey.town.name,
        "Which country": option == survey.town.country,
        "Which of these streets": has_street,
        "Three of these": not has_street,
        "A customer": option == here.address,
        "We have a parcel": option == named.address,
        "What stands at": any(text.endswith(f"at {lot.address}?") for lot in offered),
        "Which street": named.address.endswith(f" {option}"),
        "What kind": option == named.label,
        "It is lunchtime": any(lot.kind == "restaurant" for lot in offered),
        "Which of these is on": any(
            lot.address.split()[1:] == here.address.split()[1:] for lot in offered
        ),
        "Which of these is the": any(
            abs(lot.x - here.x) + abs(lot.z - here.z) < 7 for lot in offered
        ),
    }
    return next((start, holds) for start, holds in checks.items() if text.startswith(start))


def test_every_town_has_many_kinds_of_question_each_with_one_true_option():
    kinds = set()
    for round_number in range(FIRST_ROUND, FIRST_ROUND + len(namesakes())):
        survey = survey_of(round_number)
        asked = questions.ask(survey, count=len(questions.KINDS))
        assert len(asked) >= 9
        for question, answer in asked:
            verdicts = [is_true(survey, question.text, option) for option in question.options]
            assert [holds for _, holds in verdicts] == [n == answer for n in range(4)], question
            kinds.add(verdicts[0][0])
    assert len(kinds) == len(questions.KINDS) == 12

import random

from chalicelib.jobs import questions
from chalicelib.jobs.vacancies import VACANCIES
from chalicelib.town import layout
from chalicelib.town.places import namesake, namesakes
from tests.jobs.looking_up import kind_and_truth, right_option

FIRST_ROUND = 499_500


def survey_of(round_number):
    dice, lots = random.Random(round_number), layout.directory(round_number, 400)
    town = namesake(round_number)
    workplace = dice.choice([lot for lot in lots if lot.kind in VACANCIES])
    others = [other for other in namesakes() if other != town]
    return questions.Survey(town, others, workplace, lots, dice)


def test_every_town_has_many_kinds_of_question_each_with_one_true_option():
    kinds = set()
    for round_number in range(FIRST_ROUND, FIRST_ROUND + len(namesakes())):
        survey = survey_of(round_number)
        town = vars(survey.town) | {"round": round_number, "tiles": 400}
        workplace = vars(survey.workplace)
        asked = questions.ask(survey, count=len(questions.KINDS))
        assert len(asked) >= 9
        for question, answer in asked:
            assert right_option(town, workplace, question.text, question.options) == answer
            kinds.add(kind_and_truth(town, workplace, question.text, "")[0])
    assert len(kinds) == len(questions.KINDS) == 12

from difflib import SequenceMatcher
from itertools import combinations
from typing import get_args

import pytest
from pydantic import ValidationError

from chalicelib.badges.rules import BadgeKind, all_badges
from chalicelib.core import content
from chalicelib.goals.rules import Goal
from chalicelib.happenings.rules import Scene, all_events
from chalicelib.npcs.rules import all_personalities
from chalicelib.quests.rules import SpecialMove, all_quests
from chalicelib.styles.rules import all_styles


def demand(goal):
    """What a goal asks for, whatever it is called."""
    return goal.model_dump_json(include=set(Goal.model_fields))


def likeness(one, other):
    return SequenceMatcher(None, one.lower().split(), other.lower().split()).ratio()


def test_the_catalog_lists_everything_once(town):
    catalog = town.visitor.get("/api/catalog").ok
    sizes = {part: len({entry["name"] for entry in listed}) for part, listed in catalog.items()}
    assert sizes == {
        "badges": 102,
        "quests": 40,
        "world_events": 90,
        "play_styles": 12,
        "skills": 13,
        "sports": 4,
    }


@pytest.mark.parametrize(
    "essences",
    [
        [demand(badge.goal) for badge in all_badges().values()],
        [frozenset(map(demand, quest.steps)) for quest in all_quests().values()],
        [(event.scene, event.colour) for event in all_events().values()],
        [demand(sign.goal) for style in all_styles().values() for sign in style.signs.values()],
    ],
    ids=["badges", "quests", "events", "styles"],
)
def test_no_entry_is_another_under_a_new_name(essences):
    assert len(set(essences)) == len(essences)


def test_no_story_shares_even_half_its_words_with_another():
    stories = [event.text for event in all_events().values()]
    stories += [quest.story for quest in all_quests().values()]
    stories += [tease for style in all_styles().values() for tease in style.teases]
    assert [pair for pair in combinations(stories, 2) if likeness(*pair) >= 0.5] == []


def test_quests_have_many_kinds_of_step_and_earn_every_move():
    quests = all_quests().values()
    assert len({step.deed for quest in quests for step in quest.steps}) >= 12
    assert {quest.move for quest in quests} == set(get_args(SpecialMove))


def test_every_regular_has_a_quest_for_a_town_with_no_ghosts():
    quests = all_quests().values()
    assert {quest.giver for quest in quests} == set(all_personalities())
    assert {quest.giver for quest in quests if not quest.needs_a_ghost} == set(all_personalities())


def test_every_scene_is_used():
    assert {event.scene for event in all_events().values()} == set(get_args(Scene))


def test_a_misspelt_field_or_a_repeated_id_is_an_error(tmp_path):
    entry = '[one]\nname = "One"\ntext = "."\ntier = "gold"\ngoal = { deed = "sat", %s = 2 }'
    (tmp_path / "a.toml").write_text(entry % "targte")
    with pytest.raises(ValidationError, match="targte"):
        content.load(tmp_path, BadgeKind)
    for name in ("a.toml", "b.toml"):
        (tmp_path / name).write_text(entry % "target")
    with pytest.raises(ValueError, match="repeats the id one"):
        content.load(tmp_path, BadgeKind)

import pytest

from chalicelib.core.activities import Deed
from chalicelib.styles.rules import all_styles
from tests.pursuits.doer import Doer

# Each style is reached by its first sign, unless another is surer within one game.
_SURER = {"master-thief": "grabs", "phantom": "golden"}


def styles_of(doer):
    return doer.player.get("/api/styles").ok


@pytest.mark.parametrize("style", all_styles().values(), ids=all_styles())
def test_each_style_is_reached_by_playing_that_way(town, style):
    doer = Doer(town)
    sign = style.signs[_SURER.get(style.id) or next(iter(style.signs))]
    doer.reach(sign.goal.but(target=1 if sign.points > 3 else 3, measure="times"))
    town.end_hour()
    latest = styles_of(doer)["games"][0]
    assert latest["id"] == style.id
    assert sign.label in [number["label"] for number in latest["numbers"]]
    assert latest["tease"] in style.teases


def test_the_numbers_add_up_and_a_game_joins_the_mix_only_when_it_ends(town):
    doer = Doer(town)
    doer.do(Deed.ENTERED_PLACE, subjects=("library", "bank"), target=2)
    doer.do(Deed.CHATTED)
    during = styles_of(doer)
    assert during["so_far"]["numbers"] == [{"label": "New places", "count": 2, "points": 4}]
    assert during["so_far"]["runners_up"] == [
        {"id": "socialite", "name": "The Socialite", "points": 1}
    ]
    assert (during["games"], during["mix"][0]["games"]) == ([], 0)
    town.end_hour()
    assert styles_of(doer)["games"] == [during["so_far"]]
    assert doer.player.me["pursuits"]["styled_round"] == town.round - 1


def test_the_mix_remembers_games_whose_numbers_are_gone(town):
    doer = Doer(town)
    for deed in [Deed.CHATTED] * 4 + [Deed.BOUGHT_TICKET] * 2:
        doer.do(deed)
        town.end_hour()
    styles = styles_of(doer)
    assert len(styles["games"]) == 4
    mix = {share["id"]: share["games"] for share in styles["mix"] if share["games"]}
    assert mix == {"socialite": 4, "sports-fan": 2}

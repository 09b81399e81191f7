from chalicelib.sports.rules.pot import SportRules
from tests.support.client import mint
from tests.support.midnight import either_way, wait_for_last_second


@either_way
def test_a_bet_from_before_midnight_counts_against_the_new_day(town, next_match, straddle):
    town.configure(SportRules, most_a_day=mint(100))
    ada = town.player("Ada")
    wait_for_last_second(town)
    card = [next_match(sport) for sport in ("football", "basketball", "boxing", "wrestling")]
    match = max(card, key=lambda each: each.fixture.starts_at)

    def bet():
        return match.bet(ada, "home", mint(40))

    assert straddle(town, bet, bet).ok
    assert (bet().code, ada.mint) == ("day_limit", mint(120))

"""What export and deletion do with tickets and bets."""

from chalicelib.core.work import Work
from chalicelib.moderation import privacy
from chalicelib.sports import payout, views
from chalicelib.sports.models import Bet, Book, Fan, PotShard

privacy.in_player_partition(Fan)
privacy.custom(Bet, why="An id only, gone 30 days after its payout.", export=views.bets_of)
privacy.impersonal(PotShard, Book, why="They hold sums.")


@privacy.resolves_escrows
def abandon_a_bet(work: Work, player_id: str) -> bool:
    for bet in views.bets_of(work, player_id):
        if bet.payout is None and not bet.abandoned:
            payout.abandon(work, bet)
            return True
    return False

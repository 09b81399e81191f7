from chalicelib.core import schedule
from chalicelib.core.work import Work
from chalicelib.moderation import privacy
from chalicelib.wallet import income, pots
from chalicelib.wallet.models import BalloonsPopped, BudgetPots, GiftsGiven

schedule.every_day(income.start_paying)
privacy.in_player_partition(BalloonsPopped, BudgetPots, GiftsGiven)


@privacy.resolves_escrows
def empty_pots(work: Work, player_id: str) -> bool:
    left = pots.pots_of(work, player_id)
    if left:
        pots.close_pot(work, player_id, left[0].id)
    return len(left) > 1

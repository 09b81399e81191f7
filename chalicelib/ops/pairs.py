"""Flags players who keep duelling each other. Their payouts stay as the rules say."""

from chalicelib.core import clock
from chalicelib.core.activities import Activity
from chalicelib.core.work import Work
from chalicelib.ops.models import DuelPair, Meeting
from chalicelib.ops.rules import MOST_MEETINGS, OpsRules

_FORFEITS = {"declined", "no_answer"}
_FLAG_KEPT_SECONDS = 30 * clock.DAY


def note_duel(work: Work, duel: Activity) -> None:
    rules = OpsRules.current()
    window_seconds = rules.pair_days * clock.DAY
    first, second = sorted((duel.player, duel.other))
    pair = work.get_or_new(DuelPair.key(first, second), first=first, second=second)
    meeting = Meeting(
        at=duel.at,
        winner=duel.player if "won" in duel.tags else duel.other,
        forfeited=not _FORFEITS.isdisjoint(duel.tags),
    )
    recent = [each for each in pair.meetings if each.at > work.now - window_seconds]
    pair.meetings = (*recent, meeting)[-MOST_MEETINGS:]
    is_flagged = len(pair.meetings) >= rules.pair_duels
    pair.rank_pk = DuelPair.FLAGGED if is_flagged else None
    pair.rank_sk = f"{len(pair.meetings):03d}#{work.now:011d}" if is_flagged else None
    pair.expires_at = work.now + (_FLAG_KEPT_SECONDS if is_flagged else window_seconds)
    work.save(pair)

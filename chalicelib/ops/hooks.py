from chalicelib.core import activities, clock
from chalicelib.core.activities import Activity, Deed
from chalicelib.core.schedule import every_day
from chalicelib.core.work import Work, transact
from chalicelib.moderation import privacy
from chalicelib.ops import daily_audit, pairs
from chalicelib.ops.models import AuditState, DayTally, DuelPair

privacy.impersonal(AuditState, DayTally, why="They hold totals.")
privacy.expires(DuelPair, why="At most 30 days after the pair's last duel.")


@every_day
def audit_the_books() -> None:
    def decide(work: Work) -> None:
        latest = work.get_or_new(AuditState.key()).latest
        # The tick can come twice.
        if latest is None or work.now - latest.finished_at >= clock.HOUR:
            daily_audit.start(work)

    transact(decide)


@activities.listener
def watch_for_pairs(work: Work, activity: Activity) -> None:
    # Both sides record a duel, and it counts once.
    if activity.deed is Deed.DUELLED and activity.subject == "hunter":
        pairs.note_duel(work, activity)

from chalicelib.badges.models import BadgeCase
from chalicelib.badges.rules import BadgeKind, Tier, all_badges
from chalicelib.core import push
from chalicelib.core.activities import Activity
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.goals.rules import Tally


class Badge(Schema):
    id: str
    name: str
    text: str
    group: str
    tier: Tier
    target: int
    in_mint: bool
    progress: int
    earned_at: int | None
    is_new: bool


def case_of(work: Work, player_id: str) -> BadgeCase:
    return work.get_or_new(BadgeCase.key(player_id))


def hear(work: Work, activity: Activity) -> None:
    case = case_of(work, activity.player)
    for badge in all_badges().values():
        if badge.id in case.earned_at:
            continue
        before = case.tallies.get(badge.id, Tally())
        after = badge.goal.counted(before, activity)
        if after == before:
            continue
        case.tallies[badge.id] = after
        work.save(case)
        if badge.goal.is_met(after):
            del case.tallies[badge.id]
            case.earned_at[badge.id] = activity.at
            case.unseen.append(badge.id)
            push.send(work, activity.player, "badge", view(badge, case, work.round))


def mark_seen(work: Work, player_id: str, badge_ids: list[str]) -> None:
    case = case_of(work, player_id)
    unseen = [badge_id for badge_id in case.unseen if badge_id not in badge_ids]
    if unseen != case.unseen:
        case.unseen = unseen
        work.save(case)


def view(badge: BadgeKind, case: BadgeCase, round_number: int) -> Badge:
    earned_at = case.earned_at.get(badge.id)
    so_far = badge.goal.progress(case.tallies.get(badge.id, Tally()), round_number)
    return Badge(
        id=badge.id,
        name=badge.name,
        text=badge.text,
        group=badge.group,
        tier=badge.tier,
        target=badge.goal.target,
        in_mint=badge.in_mint,
        progress=so_far if earned_at is None else badge.goal.target,
        earned_at=earned_at,
        is_new=badge.id in case.unseen,
    )

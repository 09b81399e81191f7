from chalicelib.accounts.models import Player
from chalicelib.ads import audience, counts, letters, models, pool, service
from chalicelib.ads.models import Ad, AdStatus
from chalicelib.ads.views import AdFace
from chalicelib.core import activities, clock, tasks
from chalicelib.core.work import Work
from chalicelib.moderation import privacy, reports
from chalicelib.moderation.reports import Evidence

activities.listener(audience.note)
activities.always_reads(lambda player_id: [models.AudienceMark.key(player_id)])

privacy.in_player_partition(models.RewardedAds, models.AudienceMark)
privacy.expires(models.AdViewer, why="After a year. It is a signature that names nobody.")
privacy.impersonal(
    models.Advertiser,
    models.Ad,
    models.AdOrder,
    models.AdListing,
    models.ProviderReference,
    why="They are an advertiser's business records, apart from any player's account.",
)
privacy.impersonal(models.PoolShard, models.AdTally, models.AudienceTally, why="They hold counts.")


def _hold_reported(work: Work, ad_id: str) -> None:
    service.hold(work, service.paid_ad(work, ad_id), "A player reported it, and we agreed.")


@reports.reportable("ad", "Ad", remove=_hold_reported)
def snapshot(work: Work, reporter: Player, ad_id: str) -> Evidence:
    face = AdFace.of(service.paid_ad(work, ad_id))
    text = f"{face.brand}: {face.headline}\n{face.link or ''}".strip()
    return Evidence(text=text, author=None, picture_url=face.picture_url)


@tasks.handler
def recount_pool(work: Work, task: pool.RecountAdPool) -> None:
    ad = work.need(Ad.key(task.ad_id), "ad")
    ad.taps_left = pool.left(work, ad)
    service.store(work, ad)


@tasks.handler
def report_day(work: Work, task: service.ReportAdDay) -> None:
    """Email a day's numbers. An ad that is off rests until it is switched on again."""
    ad = work.need(Ad.key(task.ad_id), "ad")
    ad.taps_left = pool.left(work, ad)
    numbers = counts.by_day(ad).get(task.day, counts.AdNumbers())
    letters.send_report(work, ad, task.day, numbers)
    counts.fold(work, ad)
    ad.report_queued = False
    # As at midnight, so that an ad which has ended since still gets a report of its last day.
    if ad.status(work.day * clock.DAY) is AdStatus.LIVE:
        service.queue_report(work, ad)
    service.store(work, ad)

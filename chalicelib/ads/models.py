from enum import StrEnum, auto

from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.accounts.models import digest
from chalicelib.ads.rules import Quote
from chalicelib.ads.wording import Wording
from chalicelib.core.items import Item, Key, Packed, Whole


class AdStatus(StrEnum):
    UNPAID = auto()
    HELD = auto()
    ENDED = auto()
    SPENT = auto()
    NEEDS_PICTURE = auto()
    IN_REVIEW = auto()
    PAUSED = auto()
    LIVE = auto()


class OrderState(StrEnum):
    OPEN = auto()
    # The payer has finished, but their bank has not.
    PROCESSING = auto()
    PAID = auto()
    FAILED = auto()
    EXPIRED = auto()
    # The provider took another amount or currency than the order's, or the account is deleted.
    MISMATCHED = auto()


class Advertiser(Item, discriminator="advertiser"):
    id = UnicodeAttribute()
    # Signed into every link and cookie, so that raising it ends them all.
    generation = Whole(default=0)

    @staticmethod
    def id_of(email: str) -> str:
        return digest(email)[:24]

    @classmethod
    def key(cls, advertiser_id: str) -> Key["Advertiser"]:
        return cls.at(f"advertiser#{advertiser_id}")


class Ad(Item, discriminator="ad"):
    SHOWING = "ads#showing"

    id = UnicodeAttribute()
    # Empty once the advertiser has deleted their account.
    email = UnicodeAttribute()
    wording = Packed(Wording)
    picture = UnicodeAttribute(null=True)
    # Counts edits, so that an operator approves only what they saw.
    edition = Whole(default=1)
    # Fixed at booking: the pool is then a number of whole taps, with no crumbs left in a shard.
    reward = Whole()
    paid_orders = Packed(list[str], default=list)
    taps_bought = Whole(default=0)
    # A recent total of the pool's shards. It is exact when it says none.
    taps_left = Whole(default=0)
    # Paid for, and waiting for the ad to go live.
    weeks_waiting = Whole(default=0)
    starts_at = Whole(null=True)
    ends_at = Whole(null=True)
    paused = BooleanAttribute(default=False)
    needs_approval = BooleanAttribute(default=False)
    hold_reason = UnicodeAttribute(null=True)
    report_queued = BooleanAttribute(default=False)

    @classmethod
    def key(cls, ad_id: str) -> Key["Ad"]:
        return cls.at(f"ad#{ad_id}")

    @property
    def advertiser_id(self) -> str:
        return Advertiser.id_of(self.email)

    def has_ended(self, now: int) -> bool:
        return self.ends_at is not None and self.ends_at <= now and not self.weeks_waiting

    def status(self, now: int) -> AdStatus:
        obstacles = {
            AdStatus.UNPAID: not self.paid_orders,
            AdStatus.HELD: self.hold_reason is not None,
            AdStatus.ENDED: self.has_ended(now),
            AdStatus.SPENT: self.taps_left == 0,
            AdStatus.NEEDS_PICTURE: self.picture is None,
            AdStatus.IN_REVIEW: self.needs_approval,
            AdStatus.PAUSED: self.paused,
        }
        return next((status for status, applies in obstacles.items() if applies), AdStatus.LIVE)


class AdOrder(Item, discriminator="ad_order"):
    id = UnicodeAttribute()
    ad_id = UnicodeAttribute()
    quote = Packed(Quote)
    provider = UnicodeAttribute()
    checkout_id = UnicodeAttribute()
    state = Packed(OrderState, default=OrderState.OPEN)
    made_at = Whole()
    paid_at = Whole(null=True)
    # The provider's name for the payment, by which an operator finds it there.
    payment_id = UnicodeAttribute(null=True)
    taken = UnicodeAttribute(null=True)
    reversal = UnicodeAttribute(null=True)

    @classmethod
    def key(cls, order_id: str) -> Key["AdOrder"]:
        return cls.at(f"ad_order#{order_id}")


class ProviderReference(Item, discriminator="ad_reference"):
    """Leads from a provider's id for a checkout or a payment to our order."""

    order_id = UnicodeAttribute(null=True)
    # The kind of each refund or dispute, by its id. One can arrive before the payment's own event.
    reversals = Packed(dict[str, str], default=dict)

    @classmethod
    def key(cls, provider: str, reference: str) -> Key["ProviderReference"]:
        return cls.at(f"ad_reference#{provider}#{reference}")


class AdListing(Item, discriminator="ad_listing"):
    """A place in a list of ads or orders."""

    ALL = "ads#all"
    TO_REVIEW = "ads#review"
    MISMATCHES = "ads#mismatches"

    listed_id = UnicodeAttribute()

    @staticmethod
    def of_advertiser(advertiser_id: str) -> str:
        return f"ads#of#{advertiser_id}"


class PoolShard(Item, discriminator="ad_pool"):
    taps = Whole(default=0)

    @classmethod
    def key(cls, ad_id: str, shard: int) -> Key["PoolShard"]:
        return cls.at(f"ad_pool#{ad_id}#{shard}")


class AdTally(Item, discriminator="ad_tally"):
    """Part of one ad's numbers for one day."""

    seen = Whole(default=0)
    opens = Whole(default=0)
    people = Whole(default=0)
    paid_taps = Whole(default=0)
    free_taps = Whole(default=0)
    clicks = Whole(default=0)

    @staticmethod
    def partition(ad_id: str) -> str:
        return f"ad_tally#{ad_id}"

    @classmethod
    def key(cls, ad_id: str, day: int, shard: int) -> Key["AdTally"]:
        return cls.at(cls.partition(ad_id), f"{day:06d}#{shard:02d}")

    @property
    def day(self) -> int:
        return int(self.sk.partition("#")[0])


class AdViewer(Item, discriminator="ad_viewer"):
    """Someone has opened an ad. The key is a signature, which leads back to nobody."""


class RewardedAds(Item, discriminator="rewarded_ads"):
    """The ads that have paid a player on one day."""

    day = Whole(default=0)
    ad_ids = Packed(list[str], default=list)

    @classmethod
    def key(cls, player_id: str) -> Key["RewardedAds"]:
        return cls.at(f"player#{player_id}", "ads#rewarded")


class AudienceMark(Item, discriminator="audience_mark"):
    """The last day on which a player was counted for the forecast."""

    day = Whole(default=0)

    @classmethod
    def key(cls, player_id: str) -> Key["AudienceMark"]:
        return cls.at(f"player#{player_id}", "ads#counted")


class AudienceTally(Item, discriminator="audience_tally"):
    players = Whole(default=0)
    chances = Whole(default=0)
    taps = Whole(default=0)

    @classmethod
    def key(cls, day: int, shard: int) -> Key["AudienceTally"]:
        return cls.at(f"ad_audience#{shard}", str(day))

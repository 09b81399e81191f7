from functools import cache
from pathlib import Path

from chalicelib.accounts.rules import AccountRules
from chalicelib.ads.rules import AdRules
from chalicelib.core import content
from chalicelib.core.content import ContentEntry
from chalicelib.core.routing import route
from chalicelib.core.schema import Schema
from chalicelib.legal.rules import LegalDetails
from chalicelib.social.rules import SocialRules


class RecordKind(ContentEntry):
    holds: str
    kept: str
    # The stored items that it speaks for. A test fails for a personal one that none names.
    items: tuple[str, ...] = ()


class KeptRecord(Schema):
    name: str
    holds: str
    kept: str


class LegalFacts(Schema):
    # A blank that the operator has not filled is an empty string.
    details: LegalDetails
    records: list[KeptRecord]
    session_days: int
    advertiser_days: int


@cache
def record_kinds() -> list[RecordKind]:
    return list(content.load(Path(__file__).with_name("records"), RecordKind).values())


@route("GET", "/api/public/legal", cache_seconds=60)
def read_legal() -> LegalFacts:
    """Who runs this town, what it stores and for how long."""
    accounts = AccountRules.current()
    periods = {"barred_days": accounts.barred_days, "gift_days": SocialRules.current().gift_days}
    return LegalFacts(
        details=LegalDetails.current(),
        records=[
            KeptRecord(name=kind.name, holds=kind.holds, kept=kind.kept.format(**periods))
            for kind in record_kinds()
        ],
        session_days=accounts.session_days,
        advertiser_days=AdRules.current().link_days,
    )

"""Everything that the town keeps about a player, in pages that each fit a Lambda reply."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from pydantic import JsonValue

from chalicelib.accounts.models import Player
from chalicelib.core import errors, table
from chalicelib.core.items import Item
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.ledger.accounts import credits_of, wallet
from chalicelib.ledger.models import ENTRY_PREFIX, Entry, partition
from chalicelib.moderation import privacy

_PAGE_ITEMS = 500


class ExportPage(Schema):
    """Join the lists of every page, section by section."""

    sections: dict[str, list[JsonValue]]
    after: str | None


def export_page(work: Work, player_id: str, after: str | None) -> ExportPage:
    """A page marker is `<part>:<the last sort key read>`."""
    partitions = {
        "own": (Player.key(player_id).pk, ""),
        "mint": (partition(wallet(player_id).id), ENTRY_PREFIX),
        "credits": (partition(credits_of(player_id).id), ENTRY_PREFIX),
    }
    if after is None:
        return _page(_kept_by_features(work, player_id), "own:")
    part, _, start = after.partition(":")
    if part not in partitions:
        raise errors.invalid("bad_cursor", "That page marker does not belong to this list.")
    page = table.page(Item, *partitions[part], after=start, limit=_PAGE_ITEMS)
    records = [
        (f"{part}_history" if isinstance(item, Entry) else _section(type(item)), item)
        for item in page.items
    ]
    if page.after:
        return _page(records, f"{part}:{page.after}")
    return _page(records, {"own": "mint:", "mint": "credits:"}.get(part))


def _kept_by_features(work: Work, player_id: str) -> Iterable[tuple[str, Any]]:
    for model, declared in privacy.DECLARED.items():
        for record in declared.export(work, player_id) if declared.export else ():
            yield _section(model), record


def _section(model: type[Item]) -> str:
    return str(Item.kind.get_discriminator(model))


def _page(records: Iterable[tuple[str, Any]], after: str | None) -> ExportPage:
    sections = defaultdict(list)
    for section, record in records:
        sections[section].append(privacy.exported(record))
    return ExportPage(sections=sections, after=after)

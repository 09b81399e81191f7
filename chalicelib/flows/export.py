"""Everything that the town keeps about a player, in pages that each fit a Lambda reply."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from pydantic import JsonValue

from chalicelib.accounts.models import Player
from chalicelib.core import errors, table
from chalicelib.core.items import Item
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.ledger.accounts import credits_of, wallet
from chalicelib.ledger.models import ENTRY_PREFIX, partition
from chalicelib.moderation import privacy

_PAGE_ITEMS = 500

# A record, with the section of the export that it goes in.
Filed = tuple[str, privacy.Record]
PartPage = tuple[list[Filed], str | None]
Part = Callable[[str], PartPage]


class ExportPage(Schema):
    """Join the lists of every page, section by section."""

    sections: dict[str, list[JsonValue]]
    after: str | None


def export_page(work: Work, player_id: str, after: str | None) -> ExportPage:
    """A page marker is `<part>:<where that part goes on>`."""
    parts = _parts(work, player_id)
    names = list(parts)
    if after is None:
        return _page(_kept_by_features(work, player_id), f"{names[0]}:")
    name, _, start = after.partition(":")
    if name not in parts:
        raise errors.invalid("bad_cursor", "That page marker does not belong to this list.")
    records, goes_on = parts[name](start)
    if goes_on:
        return _page(records, f"{name}:{goes_on}")
    later = names[names.index(name) + 1 :]
    return _page(records, f"{later[0]}:" if later else None)


def _parts(work: Work, player_id: str) -> dict[str, Part]:
    def stored(pk: str, prefix: str, section: str | None, start: str) -> PartPage:
        page = table.page(Item, pk, prefix, after=start, limit=_PAGE_ITEMS)
        return [(section or _section(type(item)), item) for item in page.items], page.after

    def of_feature(section: str, export: privacy.PagedExporter, start: str) -> PartPage:
        records, goes_on = export(work, player_id, start)
        return [(section, record) for record in records], goes_on

    parts: dict[str, Part] = {"own": partial(stored, Player.key(player_id).pk, "", None)}
    for name, account in (("mint", wallet(player_id)), ("credits", credits_of(player_id))):
        parts[name] = partial(stored, partition(account.id), ENTRY_PREFIX, f"{name}_history")
    for model, declared in privacy.DECLARED.items():
        if declared.export_pages:
            parts[_section(model)] = partial(of_feature, _section(model), declared.export_pages)
    return parts


def _kept_by_features(work: Work, player_id: str) -> Iterable[Filed]:
    for model, declared in privacy.DECLARED.items():
        for record in declared.export(work, player_id) if declared.export else ():
            yield _section(model), record


def _section(model: type[Item]) -> str:
    return str(Item.kind.get_discriminator(model))


def _page(records: Iterable[Filed], after: str | None) -> ExportPage:
    sections = defaultdict(list)
    for section, record in records:
        sections[section].append(privacy.exported(record))
    return ExportPage(sections=sections, after=after)

"""Typed settings. Each feature declares a group; the table holds what operators changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, ClassVar, Self, TypeVar, cast

from pydantic import ConfigDict, Field, JsonValue, ValidationError

from chalicelib.core import clock, errors, table
from chalicelib.core.items import Item, Packed
from chalicelib.core.memo import Memo
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work

T = TypeVar("T")

# A setting in hundredths of mint, which the console shows and takes as mint.
Mint = Annotated[int, Field(json_schema_extra={"is_mint": True})]

# Each process rereads this often, so that no request has to touch the one settings item.
_STALE_SECONDS = 3
_KEPT_VERSIONS = 24


class Version(Schema):
    from_round: int
    values: dict[str, JsonValue]


class StoredSettings(Item, discriminator="settings"):
    groups = Packed(dict[str, list[Version]], default=dict)


_KEY = StoredSettings.at("settings")
_stored: Memo[dict[str, list[Version]]] = Memo(_STALE_SECONDS)
_parsed: Memo["Settings"] = Memo(_STALE_SECONDS)

GROUPS: dict[str, type["Settings"]] = {}


def setting(default: T, meaning: str, low: int | None = None, high: int | None = None) -> T:
    return cast(T, Field(default, description=meaning, ge=low, le=high))


class Settings(Schema):
    """A group of settings. One that shapes a round changes only from the next round."""

    model_config = ConfigDict(extra="ignore")

    group: ClassVar[str]
    per_round: ClassVar[bool]

    def __init_subclass__(cls, group: str, per_round: bool = False) -> None:
        super().__init_subclass__()
        cls.group = group
        cls.per_round = per_round
        GROUPS[group] = cls

    @classmethod
    def current(cls) -> Self:
        return cls.of_round(clock.round_at(clock.now()))

    @classmethod
    def of_round(cls, round_number: int) -> Self:
        versions = _stored.get("all", _load).get(cls.group)
        if not versions:
            return cast(Self, _parsed.get(cls.group, cls))
        begun = [version for version in versions if version.from_round <= round_number]
        latest = begun[-1] if begun else Version(from_round=0, values={})
        name = (cls.group, repr(latest.values))
        return cast(Self, _parsed.get(name, lambda: cls.model_validate(latest.values)))


@contextmanager
def riding_along(work: Work) -> Iterator[None]:
    """If the settings are stale, reread them in the round trip that the block makes anyway."""
    is_stale = not _stored.holds("all")
    if is_stale:
        work.want(_KEY)
    yield
    if is_stale:
        _stored.get("all", lambda: dict(work.get_or_new(_KEY).groups))


def versions_of(work: Work, group: type[Settings]) -> list[Version]:
    return work.get_or_new(_KEY).groups.get(group.group, [])


def change(work: Work, group: type[Settings], changes: dict[str, Any]) -> Version:
    """Store new values for some of a group's settings, if the whole group is still valid."""
    if unknown := changes.keys() - group.model_fields.keys():
        raise errors.invalid("unknown_setting", f"There is no setting called {min(unknown)}.")
    versions = versions_of(work, group)
    # Every process must have reread the settings before the round they change begins.
    next_round = clock.round_at(work.now + 3 * _STALE_SECONDS) + 1
    version = Version(
        from_round=next_round if group.per_round else 0,
        values=(versions[-1].values if versions else {}) | changes,
    )
    try:
        group.model_validate(version.values, strict=True)
    except ValidationError as error:
        raise errors.invalid("bad_setting", errors.describe(error)) from error
    earlier = [old for old in versions if old.from_round < version.from_round]
    stored = work.get_or_new(_KEY)
    stored.groups[group.group] = [*earlier, version][-_KEPT_VERSIONS:]
    work.save(stored)
    work.after_commit(_stored.forget)
    return version


def _load() -> dict[str, list[Version]]:
    stored = table.get(_KEY)
    return stored.groups if stored else {}

"""What export and deletion do with each kind of stored item.

Each feature declares its models in its `hooks`, and a test fails for one that is left out.
`flows.export` and `flows.deletion` carry the declarations out.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from chalicelib.core.items import Item
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work

Record = Item | Schema | dict[str, Any]
# Yields a bounded number of records about the player with this id.
Exporter = Callable[[Work, str], Iterable[Record]]
# For more than one reply can hold. Given a marker, "" at first, it returns records and the next.
PagedExporter = Callable[[Work, str, str], tuple[Iterable[Record], str | None]]
# One transaction of a deletion, safe to repeat. It returns True to be called again.
Step = Callable[[Work, str], bool | None]

_PLUMBING = {"pk", "sk", "kind", "stamp", "rank_pk", "rank_sk"}


class Treatment(StrEnum):
    PLAYER_PARTITION = auto()
    CUSTOM = auto()
    EXPIRES = auto()
    IMPERSONAL = auto()


@dataclass(frozen=True)
class Declaration:
    treatment: Treatment
    why: str
    hidden: tuple[str, ...] = ()
    export: Exporter | None = None
    erase: Step | None = None
    export_pages: PagedExporter | None = None


DECLARED: dict[type[Item], Declaration] = {}
ESCROW_RESOLVERS: list[Step] = []


def in_player_partition(*models: type[Item], hidden: tuple[str, ...] = ()) -> None:
    """Items under `player#<id>`: exported without the `hidden` attributes, and then deleted."""
    _declare(models, Declaration(Treatment.PLAYER_PARTITION, "It is the player's own.", hidden))


def custom(
    model: type[Item],
    *,
    why: str,
    export: Exporter | None = None,
    export_pages: PagedExporter | None = None,
    erase: Step | None = None,
    hidden: tuple[str, ...] = (),
) -> None:
    """Items that only their feature can find. Erasers run before `player#<id>` is emptied."""
    _declare([model], Declaration(Treatment.CUSTOM, why, hidden, export, erase, export_pages))


def expires(*models: type[Item], why: str) -> None:
    """Items that the table's time to live removes. `why` says when."""
    _declare(models, Declaration(Treatment.EXPIRES, why))


def impersonal(*models: type[Item], why: str) -> None:
    """Items that hold nothing of a player beyond an id, which deletion leaves anonymous."""
    _declare(models, Declaration(Treatment.IMPERSONAL, why))


def resolves_escrows(step: Step) -> Step:
    """Run this before a leaving player's wallet is closed, to empty what they have set aside."""
    ESCROW_RESOLVERS.append(step)
    return step


def exported(record: Record) -> JsonValue:
    if isinstance(record, Item):
        left_out = _PLUMBING.union(DECLARED[type(record)].hidden)
        values = record.attribute_values.items()
        record = {"key": record.sk} | {name: each for name, each in values if name not in left_out}
    plain: JsonValue = to_jsonable_python(record, bytes_mode="base64")
    return plain


def _declare(models: Iterable[type[Item]], declaration: Declaration) -> None:
    for model in models:
        if model in DECLARED:
            raise ValueError(f"{model.__name__} is declared twice")
        DECLARED[model] = declaration

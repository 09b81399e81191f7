"""Interview questions about this town. The directory holds the answer to every one."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from chalicelib.core.schema import Schema
from chalicelib.jobs.vacancies import VACANCIES
from chalicelib.town.layout import Lot
from chalicelib.town.places import Namesake

OPTIONS = 4


class Question(Schema):
    text: str
    options: tuple[str, ...]


class NothingToAsk(Exception):
    """This town has nothing that suits a kind of question."""


@dataclass(frozen=True)
class Draft:
    text: str
    right: str
    wrong: Iterable[str]


@dataclass(frozen=True)
class Survey:
    """What an employer knows of the town."""

    town: Namesake
    other_towns: Sequence[Namesake]
    workplace: Lot
    directory: Sequence[Lot]
    dice: random.Random

    @cached_property
    def landmarks(self) -> list[Lot]:
        """Other businesses that no namesake or shared address could be mistaken for."""
        names = Counter(lot.name for lot in self.directory)
        addresses = Counter(lot.address for lot in self.directory)
        return [
            lot
            for lot in self.directory
            if lot.kind in VACANCIES
            and lot.name != self.workplace.name
            and names[lot.name] == addresses[lot.address] == 1
        ]

    @cached_property
    def streets(self) -> list[str]:
        return sorted({street for lot in self.directory if (street := street_of(lot))})

    @cached_property
    def foreign_streets(self) -> list[str]:
        abroad = [town for town in self.other_towns if town.country != self.town.country]
        return [street for town in abroad for street in town.streets if street not in self.streets]

    def pick(self, suits: Callable[[Lot], object]) -> Lot:
        lots = [lot for lot in self.landmarks if suits(lot)]
        if not lots:
            raise NothingToAsk
        return self.dice.choice(lots)


def street_of(lot: Lot) -> str:
    """Nothing for a corner, whose address names two streets."""
    return "" if "&" in lot.address else lot.address.partition(" ")[2]


def blocks_between(one: Lot, other: Lot) -> int:
    return abs(one.x - other.x) + abs(one.z - other.z)


def _town_name(survey: Survey) -> Draft:
    names = [town.name for town in survey.other_towns]
    return Draft("What is this town called?", survey.town.name, names)


def _country(survey: Survey) -> Draft:
    countries = [town.country for town in survey.other_towns]
    return Draft("Which country are we in?", survey.town.country, countries)


def _local_street(survey: Survey) -> Draft:
    street = survey.dice.choice(survey.streets)
    return Draft("Which of these streets is in town?", street, survey.foreign_streets)


def _foreign_street(survey: Survey) -> Draft:
    street = survey.dice.choice(survey.foreign_streets)
    return Draft("Three of these streets are in town. Which is not?", street, survey.streets)


def _own_address(survey: Survey) -> Draft:
    addresses = [lot.address for lot in survey.landmarks]
    return Draft(
        "A customer asks for our address. What is it?", survey.workplace.address, addresses
    )


def _address_of(survey: Survey) -> Draft:
    lot = survey.pick(lambda lot: lot.address not in lot.name)
    addresses = [other.address for other in survey.landmarks]
    return Draft(f"We have a parcel for {lot.name}. Where to?", lot.address, addresses)


def _what_stands_at(survey: Survey) -> Draft:
    lot = survey.pick(lambda lot: lot.address not in lot.name)
    names = [other.name for other in survey.landmarks]
    return Draft(f"What stands at {lot.address}?", lot.name, names)


def _street_of_place(survey: Survey) -> Draft:
    lot = survey.pick(lambda lot: street_of(lot) and street_of(lot).split()[0] not in lot.name)
    return Draft(f"Which street is {lot.name} on?", street_of(lot), survey.streets)


def _kind_of_place(survey: Survey) -> Draft:
    lot = survey.pick(lambda lot: lot.label.split()[-1].lower() not in lot.name.lower())
    labels = [other.label for other in survey.landmarks]
    return Draft(f"What kind of place is {lot.name}?", lot.label, labels)


def _somewhere_to_eat(survey: Survey) -> Draft:
    lot = survey.pick(lambda lot: lot.kind == "restaurant")
    names = [other.name for other in survey.landmarks if other.kind != "restaurant"]
    return Draft("It is lunchtime. Which of these is a restaurant?", lot.name, names)


def _same_street(survey: Survey) -> Draft:
    ours = street_of(survey.workplace)
    lot = survey.pick(lambda lot: ours and street_of(lot) == ours)
    names = [other.name for other in survey.landmarks if street_of(other) not in (ours, "")]
    return Draft("Which of these is on the same street as us?", lot.name, names)


def _nearest(survey: Survey) -> Draft:
    def away(lot: Lot) -> int:
        return blocks_between(survey.workplace, lot)

    lot = survey.pick(lambda lot: away(lot) <= 4)
    names = [other.name for other in survey.landmarks if away(other) >= 10]
    return Draft("Which of these is the shortest walk from here?", lot.name, names)


KINDS: tuple[Callable[[Survey], Draft], ...] = (
    _town_name,
    _country,
    _local_street,
    _foreign_street,
    _own_address,
    _address_of,
    _what_stands_at,
    _street_of_place,
    _kind_of_place,
    _somewhere_to_eat,
    _same_street,
    _nearest,
)


def ask(survey: Survey, count: int) -> list[tuple[Question, int]]:
    """Questions of different kinds, each with the index of its right option."""
    asked = []
    for kind in survey.dice.sample(KINDS, len(KINDS)):
        with suppress(NothingToAsk):
            asked.append(_with_options(kind(survey), survey.dice))
    return asked[:count]


def _with_options(draft: Draft, dice: random.Random) -> tuple[Question, int]:
    wrong = sorted(set(draft.wrong) - {draft.right})
    if len(wrong) < OPTIONS - 1:
        raise NothingToAsk
    options = [draft.right, *dice.sample(wrong, OPTIONS - 1)]
    dice.shuffle(options)
    return Question(text=draft.text, options=tuple(options)), options.index(draft.right)

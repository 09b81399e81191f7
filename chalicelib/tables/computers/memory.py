"""What watching a hand of dominoes, Whot or crazy eights reveals of the next seat's cards."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import prod

from chalicelib.tables.rules.shedding import SheddingView

# The suit, number or shape by which a card can be matched.
Traits = Callable[[str], Iterable[str]]


class Memory:
    def __init__(
        self, view: SheddingView, pack: Iterable[str], on_table: Iterable[str], traits: Traits
    ) -> None:
        unseen = Counter(pack) - Counter(view.hand) - Counter(on_table)
        self._unseen = [frozenset(traits(card)) for card in unseen.elements()]
        # For each card of the next seat's, what it could be. A bluff may have ruled everything out.
        self._candidates = [
            [card for card in self._unseen if not card & lacked] or self._unseen
            for lacked in _ruled_out(view, traits)
        ]

    def chance_of_none(self, *wanted: str) -> float:
        """How likely it is that the next seat holds no card with any of these traits."""
        return prod(_share_without(cards, wanted) for cards in self._candidates)

    def share_with(self, *wanted: str) -> float:
        """The share of all unseen cards that have one of these traits."""
        return 1 - _share_without(self._unseen, wanted)


def _share_without(cards: list[frozenset[str]], wanted: tuple[str, ...]) -> float:
    return sum(card.isdisjoint(wanted) for card in cards) / len(cards)


def _ruled_out(view: SheddingView, traits: Traits) -> list[set[str]]:
    """For each card that the next seat holds, oldest first, the traits that it cannot have."""
    sightings = [seen for seen in view.sightings if seen.seat == view.next_seat]
    gained = sum(seen.drew - bool(seen.played) for seen in sightings)
    held: list[set[str]] = [set() for _ in range(view.hand_sizes[view.next_seat] - gained)]
    for seen in sightings:
        if seen.played:
            fitting = (
                at for at, lacked in enumerate(held) if lacked.isdisjoint(traits(seen.played))
            )
            del held[next(fitting, 0)]
        for lacked in held:
            lacked.update(seen.lacked)
        held += [set() for _ in range(seen.drew)]
    return held

"""A filter for rude words in English and Thai, which would rather miss one than accuse wrongly.

English is matched a whole word at a time, so Scunthorpe is safe. Thai has no spaces, so it is
matched anywhere except inside a listed innocent word. Reports catch what gets through.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from chalicelib.core import errors

_DISGUISES = {"a": "4@а", "c": "с", "e": "3е", "i": "1!і", "o": "0о", "s": "5$", "t": "7", "u": "*"}
_THAI = re.compile("[\u0e00-\u0e7f]")


@dataclass(frozen=True)
class _Patterns:
    rude: re.Pattern[str]
    innocent: re.Pattern[str]


def is_clean(text: str) -> bool:
    return next(_rude_spans(text), None) is None


def require_clean(text: str, what: str) -> None:
    """Refuse text that stays on show, such as a name or a sign."""
    if not is_clean(text):
        raise errors.invalid("rude_words", f"Please choose a friendlier {what}.")


def masked(text: str) -> str:
    """The text with each rude word starred out."""
    characters = list(text)
    for start, end in _rude_spans(text):
        characters[start:end] = "*" * (end - start)
    return "".join(characters)


def _rude_spans(text: str) -> Iterator[tuple[int, int]]:
    folded, origins = _fold(text)
    patterns = _patterns()
    spared = [match.span() for match in patterns.innocent.finditer(folded)]
    for match in patterns.rude.finditer(folded):
        is_number = match[0].isdigit()
        if not is_number and not any(
            start < match.end() and match.start() < end for start, end in spared
        ):
            yield origins[match.start()], origins[match.end() - 1] + 1


def _fold(text: str) -> tuple[str, list[int]]:
    """Drop case, width, accents and invisible characters, and note where each letter came from."""
    letters: list[str] = []
    origins = []
    for place, character in enumerate(text):
        # A capital starts a word in a name such as BigGhost.
        if character.isupper() and text[place - 1 : place].islower():
            letters.append("_")
            origins.append(place)
        for letter in unicodedata.normalize("NFKD", character).casefold():
            if unicodedata.category(letter) not in ("Mn", "Cf") or _THAI.match(letter):
                letters.append(letter)
                origins.append(place)
    return "".join(letters), origins


def _spelled(word: str) -> str:
    """Matches a word that is stretched, dotted out, or typed with look-alikes."""
    # A bounded stretch keeps the match linear in the length of the text.
    return "[._-]?".join(f"[{letter}{_DISGUISES.get(letter, '')}]{{1,6}}" for letter in word)


@cache
def _patterns() -> _Patterns:
    lists = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

    def either(patterns: list[str]) -> str:
        return "|".join(sorted(patterns, key=len, reverse=True))

    whole_words = either([_spelled(word) for word in lists["english"]["words"]])
    stems = either([_spelled(word) for word in lists["english"]["anywhere"]])
    thai = either([_fold(word)[0] for word in lists["thai"]["anywhere"]])
    innocent = either([_fold(word)[0] for word in lists["innocent"]["anywhere"]])
    rude = f"(?<![a-z])(?:{whole_words})(?:e?s)?(?![a-z])|{stems}|{thai}"
    return _Patterns(rude=re.compile(rude), innocent=re.compile(innocent))

"""The one source of randomness, so that a simulation can replay a failure from its seed."""

import hashlib
import random

_ID_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"

_source: random.Random = random.SystemRandom()


def use(source: random.Random) -> None:
    global _source
    _source = source


def dice() -> random.Random:
    return _source


def new_id(length: int = 12) -> str:
    """Five random bits a character, safe in a key, a path and a cookie."""
    bits = _source.getrandbits(5 * length)
    return "".join(_ID_ALPHABET[(bits >> 5 * place) & 31] for place in range(length))


def scatter(*parts: object) -> int:
    """A well-mixed 64-bit number that is the same in every process. It is no secret."""
    digest = hashlib.blake2b("/".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest)

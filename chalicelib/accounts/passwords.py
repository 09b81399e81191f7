"""Hashing passwords, and refusing those that are already public."""

import hashlib
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

from chalicelib.accounts import rules
from chalicelib.core import environment, parameters, web
from chalicelib.core.errors import invalid

if TYPE_CHECKING:
    from argon2 import PasswordHasher

_LEAKED_PASSWORDS_URL = "https://api.pwnedpasswords.com/range/"


def hashed(password: str) -> str:
    return _hasher().hash(_canonical(password))


def matches(password_hash: str, password: str) -> bool:
    from argon2.exceptions import VerificationError

    try:
        return _hasher().verify(password_hash, _canonical(password))
    except VerificationError:
        return False


def require_acceptable(password: str, *known_words: str) -> None:
    rules.require_strong(password, *known_words)
    if _is_leaked(password):
        message = "That password has appeared in a data leak. Please choose another."
        raise invalid("leaked_password", message)


def _is_leaked(password: str) -> bool:
    """Only five characters of a hash leave the server. If the service is down, zxcvbn decides."""
    default = None if environment.is_local() else _LEAKED_PASSWORDS_URL
    url = parameters.get("leaked_passwords_url") or default
    if url is None:
        return False
    sha1 = hashlib.sha1(password.encode(), usedforsecurity=False).hexdigest().upper()
    try:
        listing = web.fetch("GET", url + sha1[:5], headers={"Add-Padding": "true"})
    except web.Unreachable:
        return False
    rows = (row.partition(":") for row in listing.decode(errors="replace").split())
    # Padding rows have a count of zero.
    return any(suffix == sha1[5:] and count != "0" for suffix, _, count in rows)


def _canonical(password: str) -> str:
    # Two keyboards can type the same accented letter as different code points.
    return unicodedata.normalize("NFKC", password)


@cache
def _hasher() -> "PasswordHasher":
    from argon2 import PasswordHasher

    # Argon2id on one lane, since a small Lambda function has one core at most.
    return PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)

"""Idempotency keys: the first reply to a write is stored in that write's own transaction."""

import hashlib
import re

from pynamodb.attributes import UnicodeAttribute

from chalicelib.core import clock, errors, parameters, table
from chalicelib.core.calls import Call
from chalicelib.core.items import Item, Key
from chalicelib.core.work import Work

KEPT_SECONDS = clock.DAY
KEY_CHARACTERS = 200
_VALID_KEY = re.compile(f"[ -~]{{1,{KEY_CHARACTERS}}}")


class Receipt(Item, discriminator="receipt"):
    fingerprint = UnicodeAttribute()
    reply = UnicodeAttribute()


def key_for(call: Call, caller: str) -> Key[Receipt] | None:
    sent = call.headers.get("idempotency-key")
    if sent is None:
        return None
    if not _VALID_KEY.fullmatch(sent):
        message = f"Idempotency-Key must be 1 to {KEY_CHARACTERS} plain characters."
        raise errors.invalid("bad_idempotency_key", message)
    scope = "\n".join([caller, call.method, call.path, sent])
    return Receipt.at(f"receipt#{hashlib.sha256(scope.encode(errors='replace')).hexdigest()}")


def first_reply(work: Work, key: Key[Receipt], call: Call) -> str | None:
    receipt = work.get(key)
    if receipt is None or receipt.expires_at <= work.now:
        return None
    if receipt.fingerprint != _fingerprint(call):
        message = "That Idempotency-Key was already used with a different body."
        raise errors.invalid("idempotency_key_reused", message)
    return receipt.reply


def is_kept(work: Work, key: Key[Receipt]) -> bool:
    """Looks in the table again, whatever this unit of work saw."""
    receipt = table.get(key)
    return receipt is not None and receipt.expires_at > work.now


def keep(work: Work, key: Key[Receipt], call: Call, reply: str) -> None:
    receipt = work.get_or_new(key)
    receipt.fingerprint = _fingerprint(call)
    receipt.reply = reply
    receipt.expires_at = work.now + KEPT_SECONDS
    work.save(receipt)


def _fingerprint(call: Call) -> str:
    # Keyed, because a body may hold a password and a plain hash could be guessed at.
    return parameters.sign("receipt", call.body)

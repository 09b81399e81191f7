"""Keeps Checkout Sessions and signs their events, as Stripe would."""

import hmac
import json
import secrets
import time
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel

from chalicelib.core import media


class Session(BaseModel):
    id: str
    object: Literal["checkout.session"] = "checkout.session"
    url: str
    status: Literal["open", "complete", "expired"] = "open"
    payment_status: Literal["unpaid", "paid"] = "unpaid"
    payment_intent: str | None = None
    amount_total: int
    currency: str
    description: str
    customer_email: str
    success_url: str
    cancel_url: str


def create(form: Mapping[str, str], address: str) -> Session:
    """Open a session from the form that the SDK posts."""
    session_id = f"cs_test_{secrets.token_hex(12)}"
    price = "line_items[0][price_data]"
    session = Session(
        id=session_id,
        url=f"{address}/_local/checkout/{session_id}",
        amount_total=int(form[f"{price}[unit_amount]"]) * int(form["line_items[0][quantity]"]),
        currency=form[f"{price}[currency]"],
        description=form[f"{price}[product_data][name]"],
        customer_email=form["customer_email"],
        success_url=form["success_url"],
        cancel_url=form["cancel_url"],
    )
    save(session)
    return session


def find(session_id: str) -> Session | None:
    stored = media.read(_key(session_id))
    return Session.model_validate_json(stored.data) if stored else None


def save(session: Session) -> None:
    # With the city's private files, so that a checkout outlasts a restart.
    media.write(
        _key(session.id), media.File(session.model_dump_json().encode(), "application/json")
    )


def pay(session: Session) -> None:
    session.status, session.payment_status = "complete", "paid"
    session.payment_intent = session.id.replace("cs_", "pi_", 1)
    save(session)


def charge_of(session: Session) -> dict[str, Any]:
    """The session's charge, refunded in full."""
    return {
        "id": session.id.replace("cs_", "ch_", 1),
        "object": "charge",
        "payment_intent": session.payment_intent,
        "amount_refunded": session.amount_total,
    }


def event(kind: str, subject: Mapping[str, Any]) -> bytes:
    body = {"id": f"evt_{secrets.token_hex(12)}", "object": "event", "type": kind}
    return json.dumps(body | {"data": {"object": subject}}, indent=2, ensure_ascii=False).encode()


def signature(body: bytes, secret: str, age_seconds: int = 0) -> str:
    # By the computer's clock and not the game's, because that is the one that the SDK checks.
    moment = int(time.time()) - age_seconds
    digest = hmac.new(secret.encode(), b"%d.%b" % (moment, body), "sha256").hexdigest()
    return f"t={moment},v1={digest}"


def _key(session_id: str) -> str:
    return f"checkout/{session_id}.json"

"""The test checkout on the gateway: the two calls that the SDK makes, and the page to pay on."""

import os
import secrets
from collections.abc import Mapping
from typing import Any

from aiohttp import web
from markupsafe import Markup

from chalicelib.ads.money import Money
from chalicelib.local.checkout import till
from chalicelib.local.checkout.till import Session
from chalicelib.local.gateway.context import CITY
from chalicelib.local.pages.layout import page

_REPLACEMENTS = ("STRIPE_SECRET_KEY", "STRIPE_WEBHOOK_SECRET", "STRIPE_API_BASE")

routes = web.RouteTableDef()

_PAGE = Markup("""<p>This page stands in for Stripe. It takes no card, and no real money moves.</p>
<article>
  <p>{session.description}</p>
  <h2>{price}</h2>
  <p class="quiet">{session.customer_email}</p>
  <form method="post">{choices}</form>
</article>""")
_UNPAID = Markup("""<button name="action" value="pay">Pay {price} in test money</button>
<button name="action" value="pay_quietly" class="plain">Pay, but lose the webhook</button>
<a href="{session.cancel_url}">Go back without paying</a>""")
_PAID = Markup("""<a href="{session.success_url}">Paid. Return to Newtown</a>
<button name="action" value="refund" class="plain">Refund this payment</button>""")


def install(gateway: web.Application) -> None:
    """Point the app at the test checkout, unless the environment names a Stripe key."""
    city = gateway[CITY]
    parameters = city.cloud.parameters
    parameters["operator_email"] = "operator@localhost"
    if os.environ.get("STRIPE_SECRET_KEY"):
        parameters |= {name.lower(): os.environ[name] for name in _REPLACEMENTS if os.getenv(name)}
        return
    parameters["stripe_secret_key"] = f"sk_test_{secrets.token_hex(12)}"
    parameters["stripe_webhook_secret"] = f"whsec_{secrets.token_hex(12)}"
    parameters["stripe_api_base"] = city.address
    gateway.add_routes(routes)


# Not under /_local: with --testing those addresses wait for the very task that is calling.
@routes.post("/v1/checkout/sessions")
async def create_session(request: web.Request) -> web.Response:
    _require_key(request)
    city = request.app[CITY]
    form = {name: str(value) for name, value in (await request.post()).items()}
    return web.json_response(till.create(form, city.address).model_dump())


@routes.get("/v1/checkout/sessions/{id}")
async def retrieve_session(request: web.Request) -> web.Response:
    _require_key(request)
    return web.json_response(_session(request).model_dump())


@routes.get("/_local/checkout/{id}")
async def show_checkout(request: web.Request) -> web.Response:
    session = _session(request)
    price = str(Money(amount=session.amount_total, currency=session.currency.upper()))
    choices = (_PAID if session.payment_intent else _UNPAID).format(session=session, price=price)
    return page("Test checkout", _PAGE.format(session=session, price=price, choices=choices))


@routes.post("/_local/checkout/{id}")
async def act(request: web.Request) -> web.Response:
    session = _session(request)
    action = (await request.post()).get("action", "pay")
    if action == "refund":
        await _send_webhook(request, "charge.refunded", till.charge_of(session))
    else:
        till.pay(session)
    if action == "pay":
        await _send_webhook(request, "checkout.session.completed", session.model_dump())
    raise web.HTTPSeeOther(session.success_url)


def _session(request: web.Request) -> Session:
    session = till.find(request.match_info["id"])
    if session is None:
        raise web.HTTPNotFound
    return session


def _require_key(request: web.Request) -> None:
    key = request.app[CITY].cloud.parameters["stripe_secret_key"]
    if request.headers.get("Authorization") != f"Bearer {key}":
        raise web.HTTPUnauthorized


async def _send_webhook(request: web.Request, kind: str, subject: Mapping[str, Any]) -> None:
    city = request.app[CITY]
    body = till.event(kind, subject)
    secret = city.cloud.parameters["stripe_webhook_secret"]
    headers = {"stripe-signature": till.signature(body, secret)}
    await city.call(lambda: city.lambdas.http("POST", "/api/webhooks/stripe", {}, headers, body))

"""Where a local city's emails end up."""

from datetime import UTC, datetime

from aiohttp import web
from markupsafe import Markup

from chalicelib.local.cloud.messaging import SentMail
from chalicelib.local.gateway.context import CITY
from chalicelib.local.pages.layout import page

SHOWN_MAILS = 100

routes = web.RouteTableDef()

_INTRODUCTION = Markup("<p>A local city sends no email. It shows them here, newest first.</p>")
_EMPTY = Markup('<article><p>Nothing yet. <a href="/_local/outbox">Look again</a></p></article>')
_MAIL = Markup("""<article>
  <h2>{mail.subject}</h2>
  <p class="quiet">To {mail.to} · {sent:%d %b, %H:%M:%S} UTC</p>
  <pre>{mail.text}</pre>
</article>""")


@routes.get("/_local/outbox")
async def outbox(request: web.Request) -> web.Response:
    return outbox_page(list(request.app[CITY].cloud.outbox.mails))


def outbox_page(mails: list[SentMail]) -> web.Response:
    newest = reversed(mails[-SHOWN_MAILS:])
    cards = [_MAIL.format(mail=mail, sent=datetime.fromtimestamp(mail.at, UTC)) for mail in newest]
    return page("Outbox", _INTRODUCTION + (Markup().join(cards) or _EMPTY))

"""The frame around every local page."""

from pathlib import Path

from aiohttp import web
from markupsafe import Markup

routes = web.RouteTableDef()

_FRAME = Markup("""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Newtown</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/_local/style.css">
<main>
  <p class="quiet"><a href="/">Newtown</a> · only on this computer</p>
  <h1>{title}</h1>
  {body}
</main>
</html>""")


def page(title: str, body: Markup) -> web.Response:
    """Build `body` with `Markup.format`, which escapes whatever is put into it."""
    html = _FRAME.format(title=title, body=body)
    return web.Response(text=html, content_type="text/html", headers={"Cache-Control": "no-store"})


@routes.get("/_local/style.css")
async def stylesheet(_: web.Request) -> web.FileResponse:
    # A file of its own, because the content security policy allows no inline style.
    return web.FileResponse(Path(__file__).with_name("style.css"))

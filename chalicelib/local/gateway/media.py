"""Serves what the app has stored under `media/`. The rest of the bucket stays private."""

from aiohttp import web

from chalicelib.local.gateway.context import CITY

routes = web.RouteTableDef()


@routes.get("/media/{name:.+}")
async def media_file(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if ".." in name.split("/"):
        raise web.HTTPNotFound
    city = request.app[CITY]
    stored = await city.call(city.cloud.files.read, f"media/{name}")
    if stored is None:
        raise web.HTTPNotFound
    body, content_type = stored
    headers = {"Content-Type": content_type, "Cache-Control": "public, max-age=300"}
    return web.Response(body=body, headers=headers)

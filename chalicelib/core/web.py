"""Short HTTPS calls to services outside AWS."""

import urllib3

_pool = urllib3.PoolManager(timeout=urllib3.Timeout(total=4), retries=False)


class Unreachable(Exception):
    pass


def fetch(
    method: str, url: str, *, json: object = None, headers: dict[str, str] | None = None
) -> bytes:
    try:
        reply = _pool.request(method, url, json=json, headers=headers)
    except urllib3.exceptions.HTTPError as error:
        raise Unreachable(type(error).__name__) from error
    if reply.status >= 500 or reply.status == 429:
        raise Unreachable(f"Status {reply.status}")
    return reply.data

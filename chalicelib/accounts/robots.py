"""The robot check: Cloudflare Turnstile."""

import json

from chalicelib.accounts.rules import AccountRules
from chalicelib.core import environment, parameters, web
from chalicelib.core.calls import Call
from chalicelib.core.errors import Refusal

_VERIFY_URL = "https://challenges.cloudflare.com/turnstile/v0/siteverify"
_LOCAL_TOKEN = "local"


def site_key() -> str | None:
    return parameters.get("turnstile_site_key") if AccountRules.current().robot_check else None


def require_person(call: Call, token: str) -> None:
    """A token works once, so ask this after everything else about a form has been accepted."""
    if not AccountRules.current().robot_check:
        return
    secret = parameters.get("turnstile_secret")
    if secret:
        passed = call.once("turnstile", lambda: _verify(secret, token))
    elif environment.is_local():
        passed = token == _LOCAL_TOKEN
    else:
        raise Refusal("robot_check_missing", "This town is not open to newcomers yet.", 403)
    if not passed:
        raise Refusal("robot_check", "The robot check did not pass. Please try it again.", 403)


def _verify(secret: str, token: str) -> bool:
    url = parameters.get("turnstile_verify_url") or _VERIFY_URL
    try:
        verdict = json.loads(web.fetch("POST", url, json={"secret": secret, "response": token}))
    except (web.Unreachable, ValueError) as error:
        message = "We could not reach the robot check. Please try again."
        raise Refusal("robot_check_down", message, 503) from error
    return verdict.get("success") is True

"""From an empty account to a settled round, on the packaged template and zip."""

import asyncio

import aiohttp
import pyotp
import pytest

from tests.aws.rehearsal import Stage, ministack
from tests.running import PASSWORD, Browser, eventually
from tests.support.client import mint
from tests.support.town import START
from tests.support.web import web_service

TURNSTILE = {"NEWTOWN_TURNSTILE_SITE_KEY": "a site key", "NEWTOWN_TURNSTILE_SECRET": "a secret"}
PATIENCE_SECONDS = 120


@pytest.fixture
def stage(package, tmp_path):
    """The robot check passes everyone, and no password has leaked."""
    with ministack(tmp_path) as aws, web_service(lambda *_: (200, '{"success": true}')) as outside:
        stage = Stage(aws, package, tmp_path)
        stage.set_clock(START)
        stage.set_parameters(turnstile_verify_url=outside, leaked_passwords_url=f"{outside}/")
        yield stage


def test_a_stage_is_deployed_played_and_deployed_again(stage):
    """One journey, because every step needs the one before it."""
    is_refused_until_nothing_is_missing(stage)
    is_deployed(stage)
    plays_a_round(stage)
    lets_its_first_operator_in(stage)
    keeps_everything_when_deployed_again(stage)


def is_refused_until_nothing_is_missing(stage):
    before = stage.parameters()
    done = stage.deploy("--set", "MemoryMegabytes=64", NEWTOWN_STRIPE_SECRET_KEY="sk_test")
    assert done.returncode == 1
    for named in ("--email", "MemoryMegabytes", "NEWTOWN_STRIPE_WEBHOOK_SECRET"):
        assert named in done.stderr
    assert stage.parameters() == before
    assert stage.aws("s3").list_buckets()["Buckets"] == []


def is_deployed(stage):
    done = stage.deploy("--email", "ops@example.org", "--set", "MemoryMegabytes=768", **TURNSTILE)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Distribution: create complete" in done.stdout
    assert "Without NEWTOWN_PAYSTACK_SECRET_KEY" in done.stdout
    parameters = stage.parameters()
    assert done.stdout.endswith(f"Newtown is at {parameters['site_url']}\n")
    assert parameters["origin_secret"] not in done.stdout

    script = next((stage.package / "site/assets").glob("*.js")).name
    assert served(stage, "index.html") == ("text/html; charset=utf-8", "no-cache")
    assert served(stage, "sw.js") == ("text/javascript; charset=utf-8", "no-cache")
    assert served(stage, "manifest.webmanifest") == (
        "application/manifest+json; charset=utf-8",
        "no-cache",
    )
    assert served(stage, "icons/maskable-512.png") == ("image/png", "no-cache")
    assert served(stage, f"assets/{script}") == (
        "text/javascript; charset=utf-8",
        "public, max-age=31536000, immutable",
    )


def plays_a_round(stage):
    around_cloudfront = Browser(stage.gateway("RestAPI", "api")).get("/api/health")
    assert around_cloudfront.json()["error"]["code"] == "use_the_site"

    ada, bayo = stage.player("Ada"), stage.player("Bayo")
    round_number = ada.ok("GET", "/api/town")["round"]
    ada.ok("POST", "/api/ghosts", {})
    stage.set_clock(START + 120)
    duel = asyncio.run(challenge_heard_on_a_socket(stage, ada, bayo))
    ada.ok("POST", f"/api/duels/{duel}/accept", {})
    for turn in (1, 2):
        bayo.ok("POST", f"/api/duels/{duel}/throws", {"turn": turn, "throw": "paper"})
        last = ada.ok("POST", f"/api/duels/{duel}/throws", {"turn": turn, "throw": "rock"})
    assert last["winner"] == "hunter"

    stage.set_clock(START + 3600)
    stage.tick()
    eventually(lambda: ada.ok("GET", f"/api/rounds/{round_number}")["settled"], PATIENCE_SECONDS)
    result = ada.ok("GET", f"/api/results/{round_number}")
    assert (result["stake_back"], result["summary"]["pool"]) == (mint("66.67"), mint("6.67"))
    assert stage.newtown("audit").stdout.endswith("The books balance.\n")


async def challenge_heard_on_a_socket(stage, ghost, hunter):
    address = stage.gateway("WebsocketAPI", "ws")
    async with (
        aiohttp.ClientSession(headers=dict(ghost.headers)) as session,
        session.ws_connect(address) as socket,
        asyncio.timeout(PATIENCE_SECONDS),
    ):
        hunter.ok("POST", "/api/duels", {"ghost": ghost.id})
        while (message := await socket.receive_json())["type"] != "duel":
            pass
    return message["data"]["id"]


def lets_its_first_operator_in(stage):
    done = stage.newtown("operator", "root", typed=PASSWORD)
    assert done.returncode == 0, done.stderr
    code = pyotp.TOTP(done.stdout.split()[-1]).at(START + 3600)
    visitor = stage.visitor()
    visitor.ok("POST", "/api/ops/sessions", {"name": "root", "password": PASSWORD, "code": code})
    assert visitor.cookies


def keeps_everything_when_deployed_again(stage):
    parameters, table = stage.parameters(), stage.resource("Table")
    old_script = next((stage.package / "site/assets").glob("*.js"))
    old_script.rename(old_script.with_name("next-release.js"))
    (stage.package / "site/sw.js").write_text("")

    done = stage.deploy("--set", "LogRetentionDays=7")
    assert done.returncode == 0, done.stdout + done.stderr
    assert (stage.parameters(), stage.resource("Table")) == (parameters, table)
    api = stage.aws("lambda").get_function_configuration(FunctionName=stage.resource("APIHandler"))
    assert int(api["MemorySize"]) == 768
    (logs,) = stage.aws("logs").describe_log_groups(logGroupNamePrefix="/newtown/")["logGroups"]
    assert int(logs["retentionInDays"]) == 7
    assert served(stage, f"assets/{old_script.name}") == served(stage, "assets/next-release.js")
    worker = stage.aws("s3").head_object(Bucket=stage.resource("SiteBucket"), Key="sw.js")
    assert worker["ContentLength"] == 0


def served(stage, key):
    file = stage.aws("s3").head_object(Bucket=stage.resource("SiteBucket"), Key=key)
    return file["ContentType"], file["CacheControl"]

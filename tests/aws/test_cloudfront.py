import json
import re
from fnmatch import fnmatchcase

import pytest
import quickjs

from chalicelib.core.headers import SECURITY_HEADERS
from chalicelib.local.client import ROOT
from chalicelib.local.packaging.cloudfront import path_patterns
from chalicelib.local.problem import Problem
from tests.aws.packaged import properties

CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
MOST_BEHAVIOURS = 25


class Route:
    """What CloudFront does with one path."""

    def __init__(self, template, path):
        config = properties(template, "Distribution")["DistributionConfig"]
        assert len(config["CacheBehaviors"]) <= MOST_BEHAVIOURS
        matching = [b for b in config["CacheBehaviors"] if fnmatchcase(path, b["PathPattern"])]
        self.behaviour = [*matching, config["DefaultCacheBehavior"]][0]
        origins = {origin["Id"]: origin for origin in config["Origins"]}
        self.origin = origins[self.behaviour["TargetOriginId"]]
        self._template = template

    def policy(self, kind):
        name = self.behaviour[f"{kind}PolicyId"]["Ref"]
        return properties(self._template, name)[f"{kind}PolicyConfig"]

    def goes_to(self, resource):
        return resource in json.dumps(self.origin["DomainName"])

    @property
    def proves_itself(self):
        secret = {"HeaderName": "x-origin-secret", "HeaderValue": {"Ref": "OriginSecret"}}
        return self.origin["OriginCustomHeaders"] == [secret]

    @property
    def cookies(self):
        return self.policy("OriginRequest")["CookiesConfig"]["CookieBehavior"]

    @property
    def headers(self):
        return {name.lower() for name in self.policy("OriginRequest")["HeadersConfig"]["Headers"]}


def test_every_route_is_under_the_right_behaviour(template, town):
    seen = set()
    for path, operations in town.visitor.get("/api/openapi.json").ok["paths"].items():
        route = Route(template, re.sub(r"{\w+}", "a1", path))
        assert route.goes_to("RestAPI"), path
        assert route.proves_itself, path
        assert route.origin["OriginPath"] == "/" + properties(template, "RestAPI")["StageName"]
        for method, operation in operations.items():
            assert method.upper() in route.behaviour["AllowedMethods"], path
            seconds = operation.get("x-cache-seconds")
            seen.add("public" if seconds else "private")
            if seconds:
                assert_shared(route, seconds, path)
            else:
                assert route.behaviour["CachePolicyId"] == CACHING_DISABLED, path
                assert route.cookies == "all", path
    assert seen == {"public", "private"}


def assert_shared(route, seconds, path):
    caching = route.policy("Cache")
    key = caching["ParametersInCacheKeyAndForwardedToOrigin"]
    assert caching["MinTTL"] == caching["DefaultTTL"] == 0, path
    assert seconds <= caching["MaxTTL"], path
    assert route.cookies == key["CookiesConfig"]["CookieBehavior"] == "none", path
    assert key["QueryStringsConfig"]["QueryStringBehavior"] == "all", path
    assert route.origin["OriginShield"]["Enabled"], path


def document(public, private):
    paths = {path: {"get": {"x-cache-seconds": 3}} for path in public}
    for path in private:
        paths.setdefault(path, {})["post"] = {}
    return {"paths": paths}


def test_a_private_route_below_a_public_one_gets_a_pattern_of_its_own():
    routes = document(["/api/players/{id}", "/api/public/a"], ["/api/players/{id}/hug", "/api/me"])
    assert path_patterns(routes) == (["/api/public/*", "/api/players/*"], ["/api/players/*/hug"])


def test_a_path_cannot_be_both_public_and_private():
    with pytest.raises(Problem, match="cannot tell the public route /api/town"):
        path_patterns(document(["/api/town"], ["/api/town"]))


def test_every_header_that_the_app_reads_gets_through(template):
    local = ROOT / "chalicelib/local"
    files = [file for file in (ROOT / "chalicelib").rglob("*.py") if local not in file.parents]
    source = "".join(file.read_text() for file in files)
    read = set(re.findall(r"""headers(?:\.get\(|\[)["']([a-z-]+)["']""", source))
    assert "idempotency-key" in read
    # Cookies and the secret have settings of their own, and only a local run looks at the host.
    assert read - {"cookie", "x-origin-secret", "host"} <= Route(template, "/api/me").headers


def test_a_socket_reaches_its_stage_with_its_cookie_and_origin(template):
    route = Route(template, "/ws")
    assert route.goes_to("WebsocketAPI")
    assert route.proves_itself
    assert "OriginPath" not in route.origin
    assert properties(template, "WebsocketAPIStage")["StageName"] == "ws"
    assert route.behaviour["CachePolicyId"] == CACHING_DISABLED
    assert route.cookies == "all"
    assert route.headers >= {"origin", "sec-websocket-key", "sec-websocket-version"}


def test_only_the_media_prefix_of_its_bucket_can_be_read(template):
    assert Route(template, "/media/ads/a.webp").goes_to("MediaBucket")
    assert Route(template, "/pending/ads/a.webp").goes_to("SiteBucket")
    (statement,) = properties(template, "MediaBucketPolicy")["PolicyDocument"]["Statement"]
    assert statement["Resource"] == {"Fn::Sub": "${MediaBucket.Arn}/media/*"}


@pytest.mark.parametrize(
    ("path", "file"),
    [
        ("/", "/index.html"),
        ("/lite", "/index.html"),
        ("/games/chess/", "/index.html"),
        ("/sw.js", "/sw.js"),
        ("/manifest.webmanifest", "/manifest.webmanifest"),
        ("/assets/gone", "/assets/gone"),
    ],
)
def test_a_deep_link_is_the_client_and_a_file_is_itself(template, path, file):
    route = Route(template, path)
    request = {"uri": path}
    for association in route.behaviour.get("FunctionAssociations", []):
        code = properties(template, association["FunctionARN"]["Fn::GetAtt"][0])["FunctionCode"]
        request = quickjs.Function("handler", code)({"request": request})
    assert request["uri"] == file
    assert route.goes_to("SiteBucket")
    assert route.policy("Cache")["MinTTL"] == 0


@pytest.mark.parametrize("path", ["/", "/assets/a.js", "/media/a", "/api/me", "/api/public/a"])
def test_cloudfront_sends_the_headers_that_the_local_gateway_does(template, path):
    policy = Route(template, path).policy("ResponseHeaders")
    known = policy["SecurityHeadersConfig"]
    sent = {item["Header"]: item["Value"] for item in policy["CustomHeadersConfig"]["Items"]} | {
        "Content-Security-Policy": known["ContentSecurityPolicy"]["ContentSecurityPolicy"],
        "Referrer-Policy": known["ReferrerPolicy"]["ReferrerPolicy"],
        "X-Content-Type-Options": known["ContentTypeOptions"] and "nosniff",
        "X-Frame-Options": known["FrameOptions"]["FrameOption"],
    }
    assert sent == SECURITY_HEADERS

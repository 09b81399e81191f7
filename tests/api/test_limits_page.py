import copy

import pytest

from tests.api.bounds import request_bounds
from tests.api.limits_page import ROOT, disagreements, in_code, rows
from tests.releases import surface

PAGE = (ROOT / "docs/limits.md").read_text(encoding="utf-8")


def unbounded(document):
    return [each.name for each in request_bounds(document) if None in (each.least, each.most)]


def test_every_string_list_and_number_in_a_request_is_bounded():
    assert unbounded(surface.api()) == []


@pytest.mark.parametrize("kind", ["string", "integer", "array", "object"])
def test_an_unbounded_field_is_noticed(kind):
    document = copy.deepcopy(surface.api())
    document["components"]["schemas"]["NewVoiceNote"]["properties"]["extra"] = {"type": kind}
    assert "/chat/city voice.extra" in unbounded(document)


def test_the_page_and_the_code_agree():
    assert list(disagreements(rows(PAGE), in_code())) == []


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"rate sign_up": {31, 3600}}, "No row gives `rate sign_up` as [31, 3600]"),
        ({"rate sign_up": {30, 600}}, "No row gives `rate sign_up` as [30, 600]"),
        ({"/gifts note": {80}}, "No row gives `/gifts note` as [80]"),
        ({"rate sign_up": None}, "Sign-ups: `rate sign_up` is not in the code"),
        ({"/reports note": {20}}, "Reports: nothing in the code is 500"),
    ],
)
def test_a_changed_added_or_dropped_limit_is_noticed(changes, complaint):
    code = {name: numbers for name, numbers in (in_code() | changes).items() if numbers}
    assert complaint in disagreements(rows(PAGE), code)

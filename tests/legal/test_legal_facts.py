import re

from chalicelib.legal.routes import record_kinds
from chalicelib.moderation.privacy import DECLARED, Treatment


def facts(town):
    return town.visitor.get("/api/public/legal").ok


def test_a_new_town_names_nobody_and_an_operator_fills_the_blanks(town):
    assert set(facts(town)["details"].values()) == {""}

    assert town.operator().put("/api/ops/settings/legal/operator_name", {"value": "<b>Us</b>"}).ok

    assert facts(town)["details"]["operator_name"] == "<b>Us</b>"


def test_the_periods_follow_the_settings(town):
    assert town.operator().put("/api/ops/settings/accounts/barred_days", {"value": 77}).ok

    assert any("77 days" in record["kept"] for record in facts(town)["records"])


def test_the_privacy_page_speaks_for_every_personal_item_kept_outside_an_account(town):
    """If this fails, say what the new item holds in chalicelib/legal/records."""
    declared = {
        model.__name__: each.why
        for model, each in DECLARED.items()
        if each.treatment in (Treatment.EXPIRES, Treatment.CUSTOM)
    }
    told = {item: kind.kept for kind in record_kinds() for item in kind.items}

    assert told.keys() == declared.keys()
    for item, why in declared.items():
        assert all(period in told[item] for period in re.findall(r"\d+ days", why)), item

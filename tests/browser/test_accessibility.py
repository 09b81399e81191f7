"""axe on every registered page, tab, sheet and console panel, light and dark."""

import os

from tests.browser.accessibility import violations
from tests.browser.operating import open_console
from tests.browser.people import DESKTOP, PHONE
from tests.browser.screens import Scene, registered, settle, watched

FULL = bool(os.environ.get("NEWTOWN_FULL"))
# The 3D city is checked in test_city.py, which draws it anyway.
CHECKED_ELSEWHERE = {"/"}


def sample(screens, one_in):
    assert screens
    return screens if FULL else screens[::one_in]


def faults(name, page):
    return [f"{name}: {fault}" for fault in violations(page)]


def test_axe_notices_a_fault_in_either_theme(people):
    page = people.visitor(PHONE).open("/nowhere").page
    page.get_by_role("main").evaluate(
        """(main) => {
            main.append(document.createElement("button"));
            main.querySelector("h2").style.color = "#2c2446";
        }"""
    )

    found = [fault.partition(":")[0] for fault in violations(page)]

    assert found == ["light, button-name", "dark, color-contrast"]


def test_every_page_sheet_and_panel(people, server):
    scene, found = Scene(people, server, PHONE), []
    scene.enter_lite()
    for name in sample(registered()["sheets"], 12):
        with scene.sheet(name) as page:
            found += faults(name, page)

    patterns = [each for each in registered()["pages"] if each not in CHECKED_ELSEWHERE]
    for address in sample([each for pattern in patterns for each in scene.addresses(pattern)], 8):
        settle(scene.ada.open(address).page)
        found += faults(address, scene.ada.page)

    visitor = watched(people.visitor(PHONE))
    for address in sample(["/login", "/advertiser"], 2):
        settle(visitor.open(address).page)
        found += faults(f"{address}, signed out", visitor.page)

    operator = watched(open_console(people, server, "/ops", DESKTOP))
    operator.button("Audit now").click()
    for panel in sample([*registered()["panels"], f"players/{scene.bayo.id}"], 6):
        settle(operator.open(f"/ops/{panel}").page)
        found += faults(f"/ops/{panel}", operator.page)

    assert not found, "\n".join(found)

"""Asks axe about whatever a page is showing, in both themes."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

_GRAVE = {"serious", "critical"}

# Text that is still fading in would be measured at the wrong contrast.
_RUN = """async (rules) => {
    const ending = document.getAnimations().filter(
        (each) => each.effect.getComputedTiming().endTime < 2000);
    // One that is paused, as all are behind the sign-in pop-up, never ends.
    const patience = new Promise((resume) => setTimeout(resume, 2000));
    await Promise.race([Promise.allSettled(ending.map((each) => each.finished)), patience]);
    const options = {resultTypes: ["violations"], preload: false, ...(rules && {runOnly: rules})};
    return (await axe.run(options)).violations;
}"""
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def violations(page):
    """One line for each serious or critical fault. The player must have left the theme on Auto."""
    expect(page.get_by_role("status", name="Loading")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    was_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    first, second = ("dark", "light") if was_dark else ("light", "dark")

    found = _described(first, page.evaluate(_RUN, None))
    _switch(page, second)
    # A theme changes only colours, so the other rules need not run twice.
    found += _described(second, page.evaluate(_RUN, _COLOUR_RULES))
    _switch(page, first)
    return found


def assert_accessible(page):
    found = violations(page)
    assert not found, f"axe, at {page.url}:\n" + "\n".join(found)


def _switch(page, theme):
    page.emulate_media(color_scheme=theme)
    other = "light" if theme == "dark" else "dark"
    expect(page.locator("html")).not_to_have_attribute("data-theme", other)


def _described(theme, results):
    return [
        f"{theme}, {rule['id']}: {node['html'][:160]} {' '.join(node['failureSummary'].split())}"
        for rule in results
        for node in rule["nodes"]
        if node["impact"] in _GRAVE
    ]

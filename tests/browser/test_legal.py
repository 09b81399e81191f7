from playwright.sync_api import expect

from tests.browser.operating import open_console
from tests.browser.people import PHONE

MARKUP = "<img src=x onerror=a()>"


def test_the_pages_are_marked_drafts_until_an_operator_fills_every_blank(people, server):
    visitor = people.visitor(PHONE).open("/lite")
    page = visitor.page
    visitor.button("Menu").click()
    page.get_by_role("link", name="Privacy").click()
    expect(page.get_by_text("A draft.")).to_be_visible()
    marked = set()
    for name in ("Privacy", "Terms", "18 and over"):
        page.get_by_role("navigation").get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        expect(page.get_by_role("heading", name="Who we are")).to_be_visible()
        marked.update(page.locator("mark").all_inner_texts())
    blanks = server.call("/api/public/legal")["details"]
    assert marked == {f"[to be completed: {name.replace('_', ' ')}]" for name in blanks}

    operator = open_console(people, server, "/ops/legal")
    expect(operator.page.get_by_text(f"0 of {len(blanks)} blanks filled")).to_be_visible()
    for field in operator.page.get_by_role("textbox").all():
        field.fill(MARKUP)
    operator.button("Save").click()
    expect(operator.page.get_by_text(f"{len(blanks)} of {len(blanks)}")).to_be_visible()

    page.reload()
    expect(page.get_by_role("main")).to_contain_text(f"This town is run by {MARKUP}")
    expect(page.locator("mark, img[onerror]").or_(page.get_by_text("A draft."))).to_have_count(0)

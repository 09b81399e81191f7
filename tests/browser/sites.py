"""People at a server that a test started for itself."""

from contextlib import contextmanager

from tests.browser.people import People


class Site:
    """All that `People` needs of a server."""

    def __init__(self, running):
        self.url = running.address


@contextmanager
def crowd(browser, running, watchdog):
    people = People(browser, Site(running), watchdog)
    try:
        yield people
    finally:
        people.leave()


def story_of(running, life_id):
    return running.visitor().ok("GET", f"/api/public/street/lives/{life_id}")

"""Getting into the operators' console."""

from tests.browser.people import DESKTOP
from tests.running import PASSWORD
from tests.support.enrolling import make_operator


def open_console(people, server, path="/ops", device=DESKTOP, **options):
    """A signed-in operator, with the console open."""
    code = make_operator(server.folder).at(server.now)
    operator = people.visitor(device, **options)
    operator.post("/api/ops/sessions", {"name": "root", "password": PASSWORD, "code": code})
    return operator.open(path)

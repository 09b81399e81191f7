"""Pages under /_local that stand in for outside services.

To add one, write a module with a `routes` table that answers with `layout.page`, and list it here.
"""

from chalicelib.local.pages import layout, outbox

PAGES = (layout.routes, outbox.routes)

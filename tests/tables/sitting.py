"""Sitting and playing at a table through the API."""

FOUR = "four-in-a-row"


def lay(who, mode, game=FOUR, **options):
    return who.post("/api/tables", {"game": game, "mode": mode, **options})


def ask(who, table, action, body=None):
    return who.post(f"/api/tables/{table['id']}/{action}", body)


def read(who, table):
    return who.get(f"/api/tables/{table['id']}")


def play(who, table, move):
    return ask(
        who, table, "moves", {"number": read(who, table).ok["frame"]["number"], "move": move}
    )


def online(host, guest, game=FOUR):
    return ask(guest, lay(host, "online", game).ok, "seats").ok


def waiting(town):
    return [
        host["name"] for host in town.visitor.get("/api/public/table-games/chess").ok["waiting"]
    ]

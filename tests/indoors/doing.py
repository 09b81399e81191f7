"""One call for each thing that a player can do inside a place."""


def sit(player, seat=0):
    return player.post("/api/seats", {"seat": seat})


def menu(player):
    return player.get("/api/interior").ok["menu"]


def order(player, number=0):
    return player.post("/api/menu-orders", {"dish": menu(player)[number]["id"]})


def dance(player, move="groove", partner=None, **more):
    return player.post("/api/dances", {"move": move, "partner": partner and partner.id, **more})


def spray(player, dancer, amount):
    return player.post("/api/sprays", {"to": dancer.id, "amount": amount})


def play_track(player, track="disco"):
    return player.post("/api/dj-deck", {"track": track})


def take_photo(player):
    return player.post("/api/photo-booth")


def poses(player):
    people = player.get("/api/rooms/mine").ok["room"]["people"]
    return {person["name"]: person["pose"] for person in people}

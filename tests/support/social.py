AVATAR = {
    "skin": 5,
    "eyes": "bright",
    "mouth": "grin",
    "hair": "afro",
    "hair_colour": 0,
    "extra": "glasses",
    "outfit": "agbada",
    "outfit_colour": 2,
}


def befriend(one, other):
    assert one.put(f"/api/friends/{other.id}").code is None
    assert other.put(f"/api/friends/{one.id}").code is None


def circle(player, part="friends"):
    """The names in one part of a player's circle."""
    return [each["name"] for each in player.get("/api/friends").ok[part]]


def pushed(heard, kind):
    return [message["data"] for message in heard if message["type"] == kind]


def hug(giver, to, kind="hug"):
    return giver.post("/api/hugs", {"to": to.id, "kind": kind})

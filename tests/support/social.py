import base64

from tests.support.recordings import webm

WEBM = webm(seconds=2)
HOUSE = {"style": "villa", "wall": "#fff3dc", "roof": "#d9534a", "room": "lounge", "sign": "Home"}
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


def say(player, text, to=None):
    return player.post(_chat_path(to), {"text": text})


def speak(player, audio=WEBM, to=None):
    note = {"audio": base64.b64encode(audio).decode()}
    return player.post(_chat_path(to), {"voice": note})


def city_room(town):
    return town.visitor.get("/api/public/chat").ok["messages"]


def build_house(player, shown=True, **changes):
    return player.put("/api/houses/mine", {"design": HOUSE | changes, "shown": shown})


def _chat_path(to):
    return f"/api/chat/private/{to.id}" if to else "/api/chat/city"

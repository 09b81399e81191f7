from simulation.crowd import Player
from simulation.promises import Json

_WORKPLACES = ("shop", "restaurant", "bank", "library", "station")


def enter_somewhere(player: Player, *kinds: str) -> Json:
    """Returns the place, or None."""
    lots = player.crowd.lots(*kinds)
    if not lots:
        return None
    effect = player.mint("entry_fee", lambda entered: -entered["paid"])
    entered = player.post(f"/api/places/{player.dice.choice(lots).tile}/enter", effect=effect)
    return entered and entered["place"]


def regulars_in(player: Player, place: Json) -> list[Json]:
    listed = player.crowd.public(f"/api/public/regulars/{place['round']}/{place['tile']}")
    return list(listed["regulars"]) if listed else []


def talk(player: Player, regular: Json) -> Json:
    effect = player.mint("npc_gift", lambda said: said["gift"]["amount"] if said["gift"] else 0)
    return player.post(f"/api/regulars/{regular['id']}/talk", effect=effect)


def wander(player: Player) -> None:
    place = enter_somewhere(player)
    if place and (regulars := regulars_in(player, place)):
        talk(player, player.dice.choice(regulars))


def ride(player: Player, *rides: str) -> None:
    effect = player.mint("fare", lambda rode: -rode["paid"])
    player.post("/api/rides", {"ride": player.dice.choice(rides or ("train", "monorail"))}, effect)


def work(player: Player) -> None:
    place = enter_somewhere(player, *_WORKPLACES)
    applied = place and player.post("/api/job/applications")
    if not applied:
        return
    if interview := applied["interview"]:
        guesses = [player.dice.randrange(len(each["options"])) for each in interview["questions"]]
        player.post(f"/api/job/interviews/{place['tile']}/answers", {"answers": guesses})
    player.pause(240)
    collect_pay(player)
    if player.dice.random() < 0.3:
        player.pause(90)
        player.write("DELETE", "/api/job", effect=player.mint("wages"))


def collect_pay(player: Player) -> None:
    player.post("/api/job/pay", effect=player.mint("wages"))


def spray(player: Player) -> None:
    dancer, clubs = player.someone_else(), player.crowd.lots("club")
    for reveller in (player, dancer):
        reveller.post(f"/api/places/{clubs[0].tile}/enter", effect=reveller.mint("entry_fee"))
    if dancer.post("/api/dances", {"move": "groove"}):
        player.post("/api/sprays", {"to": dancer.id, "amount": 5_00}, player.mint("spray", -5_00))


def grab(player: Player) -> None:
    for event in player.crowd.public("/api/public/events")["events"]:
        if event["grab"]:
            effect = player.mint("event_grab", event["grab"]["amount"])
            player.post(f"/api/events/{event['id']}/grab", effect=effect)

"""The hourly game, and what goes on in the town around it."""

from chalicelib.ops.rules import OpsRules
from chalicelib.quests.rules import all_quests
from tests.indoors.doing import dance, order, play_track, sit, spray, take_photo
from tests.jobs.working import get_job
from tests.places.going import go_into
from tests.pursuits.deeds import adventures
from tests.sports.conftest import Match
from tests.tour.cast import done


def play_an_hour(cast):
    town, ada, bayo, chai = cast.town, cast.ada, cast.bayo, cast.chai
    town.configure(OpsRules, pair_duels=3)
    town.end_hour()
    done(town.visitor.post("/api/practice", {"throw": "rock"}))
    done(ada.stake())
    done(chai.stake())
    for _ in range(3):
        bayo.lose_to(ada)
        done(chai.post(f"/api/duels/{cast.kavya.challenge(chai)}/decline"))
    done(town.visitor.get("/api/town/districts/3"))
    done(town.visitor.get("/api/public/town-changes"))
    done(town.root.delete(f"/api/ops/pairs/{ada.id}/{bayo.id}"))
    done(ada.put("/api/ghosts/next", {"wanted": False}))
    town.end_hour()
    done(ada.get(f"/api/results/{town.round - 1}"))
    done(ada.get(f"/api/rounds/{town.round - 1}"))
    done(ada.get("/api/public/leaders/duels/day"))
    done(ada.get("/api/leaders/prizes/all/mine"))
    done(ada.post("/api/levels"))
    earned = [badge["id"] for badge in ada.get("/api/badges").ok["badges"] if badge["is_new"]]
    done(ada.post("/api/badges/seen", {"ids": earned[:2]}))


def void_an_hour(cast):
    town = cast.town
    town.end_hour()
    done(cast.chai.stake())
    done(town.root.post(f"/api/ops/rounds/{town.round}/void", {"reason": "A drill"}))
    town.end_hour()


def go_out(cast):
    town, ada, bayo = cast.town, cast.ada, cast.bayo
    club = go_into(ada, "club")
    go_into(bayo, "club")
    done(ada.put("/api/rooms/mine"))
    done(ada.get("/api/rooms/mine"))
    done(ada.get(f"/api/public/regulars/{town.round}/{club['tile']}"))
    done(ada.put("/api/interior/spot", {"x": 2, "z": -3}))
    done(sit(ada))
    done(order(ada))
    done(ada.delete("/api/seats"))
    done(dance(bayo))
    done(spray(ada, bayo, 2_00))
    done(bayo.delete("/api/dances"))
    done(play_track(ada))
    done(take_photo(ada))
    done(ada.delete("/api/rooms/mine"))
    done(ada.post("/api/places/leave"))
    done(ada.post("/api/rides", {"ride": "train"}))
    done(ada.get(f"/api/public/houses/{town.round}"))


def work_a_shift(cast):
    get_job(cast.ada, "shop")
    cast.town.wait(minutes=3)
    done(cast.ada.post("/api/job/pay"))
    done(cast.ada.delete("/api/job"))


def go_on_quests(cast):
    town, ada, quests = cast.town, cast.ada, all_quests()
    adventures.take_quest(cast, quests["courier"])
    done(ada.delete("/api/quest"))
    for name in ("town-crier", "fugitive", "town-hugger"):
        adventures.finish_quest(cast, quests[name])
    done(ada.post("/api/moves/theft", {"player": cast.kavya.id}))
    town.end_hour()
    done(cast.bayo.stake())
    town.start_hunt()
    done(ada.post("/api/moves/hint", {"player": cast.bayo.id}))


def watch_the_town(cast):
    showing = adventures.wait_for_event(cast.town, lambda kind: kind.grab)
    done(cast.ada.post(f"/api/events/{showing.id}/watch"))
    done(cast.ada.post(f"/api/events/{showing.id}/grab"))


def follow_sport(cast):
    match = Match(cast.town, "boxing")
    key = match.ticket(cast.ada).ok["tickets"][match.id]
    done(match.bet(cast.ada, match.winner, 20_00))
    done(match.bet(cast.bayo, match.loser, 30_00))
    done(cast.kavya.post("/api/sport/exclusion", {"days": 7}))
    match.start(seconds_in=60)
    done(match.watch(key))
    match.pay()

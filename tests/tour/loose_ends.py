"""The last hour, which the tour leaves with something of every kind still in progress."""

import os
from dataclasses import dataclass
from unittest.mock import patch

from chalicelib.quests.rules import all_quests
from chalicelib.rounds.rules import RoundRules
from tests.games.expert import expert_run
from tests.jobs.working import get_job
from tests.places.going import go_into
from tests.pursuits.deeds import adventures
from tests.sports.conftest import Match
from tests.streetlife.living import begin, lived
from tests.support.social import say, speak
from tests.tour.cast import done
from tests.tour.games import ask_table, lay_table, move_form


@dataclass
class LooseEnds:
    duel: str
    match: Match
    run: str
    inputs: list
    life: str
    moves: list
    # Each table as its next mover sees it, with that player.
    tables: list
    voice_notes: list
    order: str
    gift: dict


def leave(cast):
    town, ada, bayo, chai, kavya = cast.town, cast.ada, cast.bayo, cast.chai, cast.kavya
    town.end_hour()
    done(chai.stake())
    done(kavya.stake())
    bayo.beat(kavya)
    town.configure(RoundRules, stake=120_00)
    done(town.root.post("/api/ops/audits"))
    adventures.take_quest(cast, all_quests()["matchmaker"])
    get_job(ada, "restaurant")

    match = Match(town)
    done(match.bet(ada, match.winner, 25_00))
    done(match.bet(bayo, match.loser, 50_00))
    run = bayo.post("/api/runs", {"game": "archery"}).ok
    life = begin(town.visitor, "Noi", device="old-phone").ok
    gift = {"to": bayo.id, "amount": 3_00}
    done(ada.post("/api/gifts", gift, key="sent-twice"))
    ada.connect("ada-phone")
    # Request-rate limits are lifted while testing, and so would store no count.
    with patch.dict(os.environ):
        del os.environ["NEWTOWN_TESTING"]
        done(town.visitor.post("/api/password-codes", {"email": kavya.email}))
    return LooseEnds(
        voice_notes=_talk(cast),
        order=_pay_unheard(cast.shop),
        tables=_sit_down(cast),
        duel=_throw_once(bayo, chai),
        match=match,
        run=run["id"],
        inputs=expert_run("archery", run["seed"])["inputs"],
        life=life["id"],
        moves=lived(life["seed"])["moves"],
        gift=gift,
    )


def _talk(cast):
    ada, bayo = cast.ada, cast.bayo
    for each in (ada, bayo):
        go_into(each, "club")
    done(say(ada, "Ẹ kú alẹ́, everyone"))
    done(ada.post("/api/chat/place", {"text": "Good song"}))
    done(say(ada, "See you at the match", to=bayo))
    notes = [speak(bayo).ok, speak(bayo, to=ada).ok]
    done(bayo.post(f"/api/chat/private/{ada.id}/read"))
    done(ada.get(f"/api/chat/private/{bayo.id}"))
    done(ada.get(f"/api/chat/messages/{notes[1]['id']}/audio"))
    return notes


def _pay_unheard(shop):
    """An order that is paid, though no webhook has said so yet."""
    order = shop.book(brand="Night Market", headline="Open until two")
    shop.provider.charge(order.checkout)
    return shop.provider.return_url(order.checkout).rpartition("/")[2]


def _sit_down(cast):
    """Every table game two moves in, a game between two people, and a seat still open."""
    ada, bayo = cast.ada, cast.bayo
    tables = []
    for game in ada.get("/api/games").ok["games"]:
        if game["kind"] == "table":
            table = lay_table(ada, game["id"], "computer", strength=1)
            if table["moves"]:
                table = ask_table(ada, table, "moves", move_form(table))
            while not table["moves"] and not table["outcome"]:
                table = ask_table(ada, table, "computer-moves")
            tables.append((ada, table))
    shared = ask_table(bayo, lay_table(cast.chai, "four-in-a-row", "online"), "seats")
    mover = bayo if shared["moves"] else cast.chai
    tables.append((mover, mover.get(f"/api/tables/{shared['id']}").ok))
    lay_table(cast.kavya, "oware", "online")
    return [(player, table) for player, table in tables if table["moves"]]


def _throw_once(hunter, ghost):
    duel = hunter.challenge(ghost)
    done(ghost.accept(duel))
    done(hunter.throw(duel, 1, "paper"))
    hunter.duel(duel)
    return duel

"""Minigames, table games, the arcade and Spare Change."""

from chalicelib.arcade.rules import ArcadeRules
from chalicelib.core import bundles
from tests.games.expert import play
from tests.places.going import go_into
from tests.streetlife.living import live, public
from tests.tour.cast import done

_MOST_TRIES = 30


def play_minigames(cast):
    ada, bayo = cast.ada, cast.bayo
    done(play(ada, "archery"))
    done(bayo.get("/api/public/games/archery/board"))
    done(bayo.get("/api/public/games/archery/replay"))
    for each in (ada, bayo):
        go_into(each, "arcade")
    challenge = ada.post("/api/game-challenges", {"game": "archery", "to": bayo.id}).ok["id"]
    done(play(ada, "archery", ticks=150, challenge=challenge))
    done(bayo.get(f"/api/game-challenges/{challenge}"))


def rob_the_bank(cast):
    cast.do("robbed_bank")


def visit_the_arcade(cast):
    prices = {"poster_theme_credits": 100, "outfit_credits": 100}
    cast.town.configure(ArcadeRules, credits_a_level=1000, **prices)
    done(play(cast.ada, "uppy", ticks=700))
    prizes = cast.ada.get("/api/public/arcade").ok["prizes"]
    for prize in {each["kind"]: each for each in prizes if each["credits"] == 100}.values():
        done(cast.ada.post("/api/arcade/prizes", {"prize": prize["id"]}))


def lay_table(player, game, mode, **options):
    return player.post("/api/tables", {"game": game, "mode": mode, **options}).ok


def move_form(table, move=None):
    return {"number": table["frame"]["number"], "move": move or table["moves"][0]}


def ask_table(player, table, action, body=None):
    return player.post(f"/api/tables/{table['id']}/{action}", body).ok


def play_at_tables(cast):
    ada, bayo = cast.ada, cast.bayo
    _beat_the_computer(ada, "blackjack")
    done(bayo.get("/api/public/table-games/blackjack/replay"))
    coached = lay_table(ada, "four-in-a-row", "computer")
    ask_table(ada, coached, "hints")
    done(ada.get("/api/table-games/four-in-a-row/unfinished"))
    shared = lay_table(ada, "chess", "online")
    done(bayo.get("/api/public/table-games/chess"))
    ask_table(bayo, shared, "seats")
    done(ada.get(f"/api/tables/{shared['id']}"))
    ask_table(ada, shared, "draw")
    ask_table(bayo, shared, "resign")
    ask_table(ada, shared, "rematch")
    crowded = lay_table(ada, "ludo", "online", seats=3)
    ask_table(bayo, crowded, "seats")
    ask_table(ada, crowded, "start")


def _beat_the_computer(player, game):
    for _ in range(_MOST_TRIES):
        table = lay_table(player, game, "computer", strength=1)
        while not table["outcome"]:
            if table["moves"]:
                cautious = "stand" if "stand" in table["moves"] else None
                table = ask_table(player, table, "moves", move_form(table, cautious))
            else:
                table = ask_table(player, table, "computer-moves")
        if table["medal"]:
            return
    raise AssertionError(f"The computer always wins at {game}")


def live_on_the_street(cast):
    town, visitor = cast.town, cast.town.visitor
    live(cast.ada, daily=True)
    life = live(visitor, "Lek", device="tablet")["line"]
    city = life["facts"]["city"]
    done(visitor.post(f"/api/street/lives/{life['id']}/candles", {"device": "laptop"}))
    note = {"city": city, "text": "ก๊อกหลังวัดยังใช้ได้", "name": "Lek"}
    note_id = visitor.post("/api/street/notes", note).ok["id"]
    done(visitor.post(f"/api/street/notes/{note_id}/reports", {"reason": "spam"}))
    done(visitor.get(f"/api/public/street/rules/{bundles.version_of('streetlife')}"))
    album = {"endings": [life["facts"]["ending"]]}
    done(visitor.post("/api/street/album", album | visitor.post("/api/street/album", album).ok))
    feedback = {"kind": "idea", "text": "More dogs", "page": "/spare-change", "language": "en"}
    done(visitor.post("/api/street/feedback", feedback))
    pages = ["all-lives/score", "boards/week", "longest/0", f"players/{life['who']}"]
    pages += [f"cities/{city}/board", f"cities/{city}/traces", f"lives/{life['id']}"]
    for page in pages:
        public(town, page)
    done(visitor.get(f"/api/public/street/lives/{life['id']}/share/th"))

    root = town.root
    feedback_id = root.get("/api/ops/street/feedback").ok["feedback"][0]["id"]
    done(root.put(f"/api/ops/street/feedback/{feedback_id}", {"done": True}))
    for hidden in (True, False):
        done(root.put(f"/api/ops/street/notes/{note_id}", {"hidden": hidden}))
        done(root.put(f"/api/ops/street/names/{life['who']}", {"hidden": hidden}))

from collections import Counter

from chalicelib.progress.skills import SKILL_NAMES

ROOM_GAMES = {"archery", "darts", "pool", "trivia", "dice", "karaoke", "piano"}


def test_there_are_a_hundred_minigames_in_nine_categories_and_four_arcade_games(town):
    games = town.visitor.get("/api/games").ok["games"]
    assert Counter(game["kind"] for game in games) == {"score": 86, "table": 14, "arcade": 4}
    categories = Counter(game["category"] for game in games if game["kind"] != "arcade")
    assert (len(categories), min(categories.values()) >= 5) == (9, True)
    assert len({game["mechanic"] for game in games if game["kind"] == "score"}) >= 40
    assert {game["id"] for game in games} >= ROOM_GAMES


def test_every_skill_has_a_game_for_its_shifts(town):
    games = town.visitor.get("/api/games").ok["games"]
    assert {game["skill"] for game in games} - {None} == SKILL_NAMES.keys()

from chalicelib.core.work import transact
from chalicelib.progress.leaderboard import Board
from chalicelib.progress.models import BoardRow

DARTS = Board("game/darts")


def score(player, points):
    return transact(lambda work: DARTS.keep_best(work, player.id, points))


def top(limit=20):
    return [(row.name, row.score) for row in transact(lambda work: DARTS.top(work, limit))]


def leaders(town, path):
    rows = town.visitor.get(f"/api/public/leaders/{path}").ok["rows"]
    return [(row["name"], row["score"]) for row in rows]


def test_a_player_has_one_row_with_their_best(town):
    ada = town.player("Ada")
    assert (score(ada, 100), score(ada, 50)) == (True, False)
    assert top() == [("Ada", 100)]


def test_shards_merge_into_one_order_and_the_first_to_a_score_leads(town):
    players = [town.player(f"Player {number}") for number in range(8)]
    for player, points in zip(players, (9, 100, 20, 100, 0, 1000, 3, 100), strict=True):
        score(player, points)
        town.wait(seconds=1)
    assert [name[-1] for name, _ in top(limit=6)] == list("513720")
    rows = transact(lambda work: work.get_all(BoardRow.key(DARTS.name, p.id) for p in players))
    assert len({row.rank_pk for row in rows}) > 1


def test_wins_count_for_the_hour_the_day_and_all_time(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    bayo.beat(ada)
    bayo.beat(ada)
    bayo.lose_to(ada)
    wins = [("Bayo", 2), ("Ada", 1)]
    assert leaders(town, "duels/hour") == wins
    town.end_hour()
    assert (leaders(town, "duels/hour"), leaders(town, "duels/day")) == ([], wins)
    town.wait(days=1)
    assert (leaders(town, "duels/day"), leaders(town, "duels/all")) == ([], wins)
    assert ada.get("/api/leaders/duels/all/mine").ok == {"score": 1}
    assert town.visitor.get("/api/public/leaders/duels/year").status == 422

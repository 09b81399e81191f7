"""A leaderboard that any feature can keep: one row a player, best first.

Rows are ranked in shards of the `by_rank` index, so no partition is written by every player.
"""

from dataclasses import dataclass

from chalicelib.accounts import service as accounts
from chalicelib.core import chance, table
from chalicelib.core.items import SHARDS
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.progress.models import BoardRow

MOST_SCORE = 10**15
_END_OF_TIME = 10**11 - 1


class Ranked(Schema):
    rank: int
    id: str
    name: str
    score: int


@dataclass(frozen=True)
class Board:
    name: str
    # When the table may drop the rows, for a board of one hour or one day.
    expires_at: int | None = None

    def score_of(self, work: Work, player_id: str) -> int | None:
        row = work.get(BoardRow.key(self.name, player_id))
        return row.score if row else None

    def keep_best(self, work: Work, player_id: str, score: int) -> bool:
        """Store the score if it is the player's best, and say whether it was."""
        best = self.score_of(work, player_id)
        if best is not None and score <= best:
            return False
        self._store(work, player_id, score)
        return True

    def add(self, work: Work, player_id: str, points: int) -> None:
        self._store(work, player_id, (self.score_of(work, player_id) or 0) + points)

    def top(self, work: Work, limit: int = 20) -> list[Ranked]:
        """This reads every shard, so serve it from a cached route."""
        rows = [
            row
            for shard in range(SHARDS)
            for row in table.ranked(BoardRow, self._partition(shard), limit=limit)
        ]
        best = sorted(rows, key=lambda row: row.rank_sk, reverse=True)[:limit]
        names = accounts.names_of(work, (row.player_id for row in best))
        return [
            Ranked(rank=rank, id=row.player_id, name=names[row.player_id], score=row.score)
            for rank, row in enumerate(best, start=1)
        ]

    def _store(self, work: Work, player_id: str, score: int) -> None:
        if not 0 <= score <= MOST_SCORE:
            raise ValueError(f"{score} cannot be ranked")
        row = work.get_or_new(BoardRow.key(self.name, player_id), player_id=player_id)
        row.score = score
        row.rank_pk = self._partition(chance.scatter(player_id) % SHARDS)
        # Of two equal scores, the one reached first ranks higher.
        row.rank_sk = f"{score:016d}#{_END_OF_TIME - work.now:011d}#{player_id}"
        if self.expires_at is not None:
            row.expires_at = self.expires_at
        work.save(row)

    def _partition(self, shard: int) -> str:
        return f"board#{self.name}#{shard}"

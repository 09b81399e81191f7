"""The log of each player's best run, kept so that the best of all can be watched."""

from chalicelib.core import bundles, errors, media, table, tasks
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.games import medals
from chalicelib.games.catalog import GameInfo
from chalicelib.games.models import GameBest, OpenRun
from chalicelib.games.rules import Change


class Recording(Schema):
    seed: int
    rules_version: str
    inputs: list[Change]


class BestReplay(Recording):
    name: str
    score: int


class DeleteRecording(tasks.Task):
    key: str


def keep(work: Work, player_id: str, run: OpenRun, inputs: list[Change]) -> None:
    """The file goes first, so that no stored best names one that is missing."""
    key = f"replays/{run.game}/{run.id}.json"
    recording = Recording(seed=run.seed, rules_version=run.rules_version, inputs=inputs)
    media.write(key, media.File(recording.model_dump_json().encode(), "application/json"))
    best = work.need(GameBest.key(player_id, run.game), "record")
    if best.replay:
        tasks.later(work, DeleteRecording(key=best.replay))
    best.replay = key


def best_of_all(work: Work, game: GameInfo) -> BestReplay:
    leader = next(iter(medals.board(game).top(work, limit=1)), None)
    best = work.get(GameBest.key(leader.id, game.id)) if leader else None
    file = media.read(best.replay) if best and best.replay else None
    if not (leader and best and file):
        raise errors.not_found("replay")
    recording = Recording.model_validate_json(file.data)
    if recording.rules_version != bundles.version_of(game.bundle):
        raise Refusal(
            "old_rules", "That run was played under earlier rules, so it cannot be shown."
        )
    return BestReplay(name=leader.name, score=best.score, **dict(recording))


def erase(work: Work, player_id: str) -> bool:
    for best in table.every(GameBest, f"player#{player_id}", GameBest.PREFIX):
        if best.replay:
            media.delete(best.replay)
    return False


@tasks.handler
def delete_recording(work: Work, task: DeleteRecording) -> None:
    media.delete(task.key)

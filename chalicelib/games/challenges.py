"""A challenge on one seed to someone in the same place. A shared seed neither earns nor ranks."""

from chalicelib.accounts import service as accounts
from chalicelib.core import chance, clock, errors, push
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.games import catalog
from chalicelib.games.catalog import GameInfo
from chalicelib.games.models import Invitation, SeedChallenge
from chalicelib.games.rules import GameRules
from chalicelib.places.service import whereabouts
from chalicelib.social import blocks


class GameContender(Schema):
    id: str
    name: str
    started: bool
    score: int | None


class GameChallenge(Schema):
    id: str
    game: str
    game_name: str
    start_by: int
    # The challenger first.
    players: list[GameContender]


def require_together(work: Work, player_id: str, other_id: str) -> None:
    """Two different players, in one place, who have not blocked each other."""
    if other_id == player_id:
        raise errors.invalid("yourself", "You cannot challenge yourself.")
    blocks.require_contact(work, player_id, other_id)
    place = whereabouts(work, player_id)
    if place is None or whereabouts(work, other_id) != place:
        raise Refusal("not_together", "You can only challenge someone who is in the same place.")


def issue(work: Work, player_id: str, other_id: str, game_id: str) -> GameChallenge:
    game = catalog.find(game_id)
    if game.kind != "score":
        raise errors.invalid("not_a_score_game", f"{game.name} cannot be played as a challenge.")
    require_together(work, player_id, other_id)
    challenge_id = chance.new_id()
    challenge = SeedChallenge.key(challenge_id).new(
        id=challenge_id,
        game=game.id,
        seed=chance.dice().getrandbits(31),
        players=(player_id, other_id),
        start_by=work.now + GameRules.current().challenge_seconds,
        expires_at=work.now + 2 * clock.DAY,
    )
    work.overwrite(
        Invitation.key(other_id).new(challenge_id=challenge.id, expires_at=challenge.start_by)
    )
    return _save_and_tell(work, challenge)


def read(work: Work, player_id: str, challenge_id: str) -> GameChallenge:
    return _view(work, _own(work, player_id, challenge_id))


def take_seed(work: Work, player_id: str, game: GameInfo, challenge_id: str) -> int:
    challenge = _own(work, player_id, challenge_id)
    if challenge.game != game.id:
        raise errors.invalid("wrong_game", "That challenge is for another game.")
    if player_id in challenge.started:
        raise Refusal("already_played", "You have had your go at this challenge.")
    if work.now >= challenge.start_by:
        raise Refusal("challenge_over", "That challenge has run out.")
    challenge.started |= {player_id}
    work.save(challenge)
    return challenge.seed


def note_score(work: Work, player_id: str, challenge_id: str, score: int) -> None:
    challenge = _own(work, player_id, challenge_id)
    challenge.scores[player_id] = score
    _save_and_tell(work, challenge)


def _own(work: Work, player_id: str, challenge_id: str) -> SeedChallenge:
    challenge = work.get(SeedChallenge.key(challenge_id))
    if challenge is None or player_id not in challenge.players:
        raise errors.not_found("challenge")
    return challenge


def _save_and_tell(work: Work, challenge: SeedChallenge) -> GameChallenge:
    work.save(challenge)
    view = _view(work, challenge)
    for player_id in challenge.players:
        push.send(work, player_id, "game_challenge", view)
    return view


def _view(work: Work, challenge: SeedChallenge) -> GameChallenge:
    names = accounts.names_of(work, challenge.players)
    return GameChallenge(
        id=challenge.id,
        game=challenge.game,
        game_name=catalog.find(challenge.game).name,
        start_by=challenge.start_by,
        players=[
            GameContender(
                id=who, name=name, started=who in challenge.started, score=challenge.scores.get(who)
            )
            for who, name in names.items()
        ],
    )

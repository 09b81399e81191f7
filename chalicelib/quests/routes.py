from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.schema import Id, Schema
from chalicelib.core.work import Work
from chalicelib.quests import moves, service
from chalicelib.quests.views import Questing, questing


class ChosenQuest(Schema):
    quest: Id


class MoveTarget(Schema):
    player: Id


class Theft(Schema):
    amount: int


@route("POST", "/api/quest")
def accept(work: Work, player: SignedIn, body: ChosenQuest) -> Questing:
    """Take on the quest that a regular has offered you."""
    service.accept(work, player.id, body.quest)
    return questing(work, player.id)


@route("DELETE", "/api/quest")
def drop(work: Work, player: SignedIn) -> Questing:
    """Give up your quest, or turn down an offer."""
    service.drop(work, player.id)
    return questing(work, player.id)


@route("POST", "/api/moves/theft")
def steal(work: Work, player: SignedIn, body: MoveTarget) -> Theft:
    """Use a theft: take a little from another player's wallet."""
    return Theft(amount=moves.steal(work, player, body.player))


@route("POST", "/api/moves/hint")
def hint(work: Work, player: SignedIn, body: MoveTarget) -> Questing:
    """Use a hint: see a ghost's throws in their latest finished duels."""
    moves.hint(work, player.id, body.player)
    return questing(work, player.id)

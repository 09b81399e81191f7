from chalicelib.core import activities
from chalicelib.core.work import transact


def do(player, deed, **details):
    """Record an activity as another feature would, and let the listeners hear of it."""
    transact(lambda work: activities.record(work, player.id, deed, **details))
    player.town.after_request()

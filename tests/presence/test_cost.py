"""What one player's evening out costs, counted in AWS calls, in towns of different sizes."""

from collections import Counter
from functools import partial

from chalicelib.accounts.models import Player
from chalicelib.chat import log
from chalicelib.chat.channels import Channel
from chalicelib.core import push
from chalicelib.core.work import transact
from chalicelib.presence import service
from chalicelib.presence.models import RoomTicket
from chalicelib.social import outings
from chalicelib.social.avatars import Look
from chalicelib.social.models import Circle, Outing
from tests.places.going import enter, lots_of
from tests.support.social import befriend, say

_A_TRANSACTION = 30


def add_crowd(town, numbers, tile):
    """Players who are online and inside one place, some of whom have spoken in the City room."""
    blank = dict.fromkeys(("email", "birth_date", "password_hash"), "-") | {"joined_at": 0}
    ids = [f"crowd{number}" for number in numbers]
    groups = [ids[start : start + _A_TRANSACTION] for start in range(0, len(ids), _A_TRANSACTION)]

    def come_in(group, work):
        work.want(
            *(model.key(each) for model in (Circle, Outing, Look, RoomTicket) for each in group)
        )
        log.append(work, Channel.city(work.round), group[0], "hello")
        for player_id in group:
            work.save(Player.key(player_id).new(id=player_id, name=player_id, **blank))
            outings.arrive(work, player_id)
            service.enter(work, player_id, tile)

    def connect(group, work):
        work.want(*map(push.Sockets.key, group))
        for player_id in group:
            town.cloud.sockets.attach(player_id, lambda data: None)
            push.connect(work, player_id, player_id)

    # Sockets open last, or each player would be told of every later arrival.
    for step in (come_in, connect):
        for group in groups:
            transact(partial(step, group))


def calls_for_an_evening(town, player, friend, tile):
    calls = Counter()

    def count(request):
        # Settings and secrets are reread by the clock, whatever anyone does.
        if request.operation not in ("GetItem", "GetParametersByPath"):
            calls[request.operation] += 1

    town.cloud.faults.watchers.append(count)
    assert enter(player, tile).ok
    assert len(player.get("/api/rooms/mine").ok["room"]["people"]) == 49
    assert player.post("/api/chat/place", {"text": "hello"}).ok
    assert say(player, "hello").ok
    assert say(player, "hello", to=friend).ok
    player.post("/api/places/leave")
    town.cloud.faults.watchers.pop()
    return calls


def test_a_player_costs_the_same_in_a_town_of_100_as_in_one_of_1000(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    befriend(ada, bayo)
    town.start_hunt()
    club = lots_of(town, "club")[0].tile
    costs = []
    # The whole town is in one club, which is the worst case. Its last room has space for Ada.
    for newcomers in (range(98), range(98, 998)):
        add_crowd(town, newcomers, club)
        # The first evening pays the entry fee, which is no cost of the crowd's.
        for _ in range(2):
            town.now += 10
            calls = calls_for_an_evening(town, ada, bayo, club)
        costs.append(calls)
    assert costs[0] == costs[1]
    assert costs[0]["PostToConnection"] == 3 * 48

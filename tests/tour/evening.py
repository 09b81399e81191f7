"""The tour, in order. A new route or kind of item needs a line in one of its chapters."""

import os
import random
from contextlib import closing, contextmanager
from unittest.mock import patch

from chalicelib.core import chance
from chalicelib.core.clock import HOUR
from chalicelib.core.routing import ROUTES
from tests.ads.providers import Stripe
from tests.ads.shop import OPERATOR_EMAIL
from tests.support.web import web_service
from tests.tour import ads, games, hours, loose_ends, people
from tests.tour.cast import Cast, done
from tests.tour.town import TouredTown

_CHAPTERS = (
    people.keep_accounts,
    people.make_friends,
    people.handle_money,
    people.moderate,
    ads.advertise,
    ads.give_up_advertising,
    ads.hear_from_paystack,
    hours.play_an_hour,
    hours.void_an_hour,
    hours.go_out,
    hours.work_a_shift,
    hours.go_on_quests,
    hours.watch_the_town,
    hours.follow_sport,
    games.rob_the_bank,
    games.play_minigames,
    games.visit_the_arcade,
    games.play_at_tables,
    games.live_on_the_street,
)


@contextmanager
def toured(data=None):
    """Yields the cast and their loose ends, with the town still open."""
    usual_dice = chance.dice()
    with patch.dict(os.environ, NEWTOWN_TESTING="1"), closing(TouredTown(data)) as town:
        chance.use(random.Random(1))
        stripe = Stripe(town)
        town.set_parameters(operator_email=OPERATOR_EMAIL)
        if data is None:
            town.set_parameters(signing_secret="the same dice every evening")
        # Late enough for the evening to pass midnight and the daily job.
        town.now += 9 * HOUR
        try:
            with web_service(stripe.answer) as address:
                stripe.connect(address)
                cast = Cast(town, stripe)
                for chapter in _CHAPTERS:
                    chapter(cast)
                ends = loose_ends.leave(cast)
                for reader, path in plain_reads(cast):
                    done(reader.get(path))
                yield cast, ends
        finally:
            chance.use(usual_dice)


def plain_reads(cast):
    """Every read that takes no argument, and someone who may make it."""
    readers = {"player": cast.ada, "advertiser": cast.shop, "operator": cast.town.root}
    for route in ROUTES:
        asked = route.hints["query"].model_fields.values() if "query" in route.hints else ()
        if not (route.is_write or route.path_names or any(each.is_required() for each in asked)):
            yield readers[route.guarded[1].name] if route.guarded else cast.town.visitor, route.path

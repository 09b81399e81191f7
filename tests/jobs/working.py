from chalicelib.core import table
from chalicelib.jobs.models import Interview
from tests.places.going import go_into


def apply(player):
    return player.post("/api/job/applications")


def hand_in(player, place, right):
    """Answer with so many right, taken from the table since no reply holds them."""
    stored = table.get(Interview.key(player.id, place["round"], place["tile"]))
    answers = [each if n < right else (each + 1) % 4 for n, each in enumerate(stored.answers)]
    return player.post(f"/api/job/interviews/{place['tile']}/answers", {"answers": answers})


def get_job(player, kind):
    """Go into a business and be hired, and return the shift."""
    place = go_into(player, kind)
    if apply(player).ok["interview"]:
        assert hand_in(player, place, right=5).ok["hired"]
    return player.get("/api/job").ok["shift"]

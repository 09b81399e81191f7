from chalicelib.core import activities


def test_a_request_works_out_its_own_players_rewards_without_the_queue(town):
    town.timers = False
    ada = town.ghost("Ada")
    assert ada.me["xp"] > 0


def test_rewards_that_fail_there_are_swept_up_and_paid_once(town, monkeypatch):
    def fail(work, activity):
        raise RuntimeError("Out of order")

    bayo = town.ghost("Bayo")
    with monkeypatch.context() as broken:
        broken.setattr(activities, "_listeners", [*activities._listeners, fail])
        ada = town.ghost("Ada")
    assert ada.me["xp"] == 0
    town.wait(minutes=1)
    town.wait(minutes=1)
    assert ada.me["xp"] == bayo.me["xp"] > 0

from chalicelib.moderation import reports
from chalicelib.moderation.reports import Evidence, Reportable


def report(player, thing_id, kind="player"):
    return player.post("/api/reports", {"kind": kind, "id": thing_id, "reason": "abuse"})


def queue(root, state="open"):
    return root.get(f"/api/ops/reports?state={state}").ok["reports"]


def close(root, queued, outcome):
    return root.post(f"/api/ops/reports/{queued['id']}/verdict", {"outcome": outcome})


def test_a_report_keeps_what_the_server_saw_and_is_closed_once(town):
    ada, troll, root = town.player("Ada"), town.player("Troll"), town.operator()
    assert report(ada, troll.id).status == 201
    assert report(ada, troll.id).code == "already_reported"
    root.post(f"/api/ops/players/{troll.id}/name", {"name": "Lamb", "reason": "Rude"})

    (queued,) = queue(root)
    assert (queued["evidence"]["text"], queued["author"]["name"]) == ("Troll", "Lamb")
    assert close(root, queued, "removed").code == "not_removable"
    assert close(root, queued, "handled").ok == {}
    assert close(root, queued, "dismissed").code == "already_closed"
    assert [each["outcome"] for each in queue(root, "closed")] == ["handled"]
    town.cloud.faults.index_lag = 5
    assert queue(root) == []


def test_only_a_real_thing_of_someone_else_can_be_reported(town):
    ada = town.player("Ada")
    assert report(ada, ada.id).code == "own_report"
    assert report(ada, "nobody").code == "not_found"
    assert report(ada, ada.id, kind="weather").code == "not_reportable"


def test_a_feature_takes_down_its_own_kind_of_thing(town, monkeypatch):
    removed = []
    kite = Reportable(
        "Kite", lambda *_: Evidence(text="A rude kite"), lambda _, kite_id: removed.append(kite_id)
    )
    monkeypatch.setitem(reports.KINDS, "kite", kite)
    root = town.operator()
    report(town.player("Ada"), "kite/7", kind="kite")
    assert close(root, queue(root)[0], "removed").ok == {}
    assert removed == ["kite/7"]

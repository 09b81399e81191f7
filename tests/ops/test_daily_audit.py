import pytest

from chalicelib.core.work import transact
from chalicelib.ledger.models import Purse
from chalicelib.ops import daily_audit, figures
from tests.support.client import mint


@pytest.fixture
def alarms(monkeypatch):
    sent = []
    monkeypatch.setattr(daily_audit, "measure", lambda *metric: sent.append(metric))
    return sent


def days_seen_by(root, days=2):
    return root.get(f"/api/ops/figures?days={days}").ok["days"]


def counts(day):
    return [day[name] for name in figures.COUNTED]


def test_each_day_is_counted_once_however_the_pages_fall(town, monkeypatch, alarms):
    monkeypatch.setattr(daily_audit, "PAGE_ITEMS", 7)
    ada, bayo = town.ghost("Ada"), town.player("Bayo")
    bayo.beat(ada)
    town.end_hour()
    town.wait(hours=12)
    town.player("Chi")
    root = town.operator()
    town.cloud.faults.conflicts = town.cloud.faults.lost_replies = 0.1
    assert root.post("/api/ops/audits").status == 202
    town.calm()

    yesterday, today = days_seen_by(root)
    assert (yesterday["date"], counts(yesterday)) == ("2026-12-25", [2, 2, 1, 1])
    assert yesterday["minted"]["welcome"] == mint(400)
    assert yesterday["burned"] == {"pool_burn": mint("6.67")}
    assert (today["newcomers"], today["minted"]["welcome"]) == (1, mint(200))
    assert root.get("/api/ops/figures").ok["audit"]["players"] == 3
    assert alarms == [("BooksOff", 0)] * 2
    assert "2026-12-25,pool_burn,0.00,6.67" in root.get("/api/ops/figures/mint.csv").text
    assert "2026-12-25,2,2,1,1" in root.get("/api/ops/figures/days.csv").text


def test_a_forged_balance_raises_the_alarm(town, alarms):
    ada, root = town.player("Ada"), town.operator()
    town.expects_faults = True
    transact(lambda work: work.count(Purse.of(ada.id), amount=1))
    root.post("/api/ops/audits")
    (fault,) = root.get("/api/ops/figures").ok["audit"]["faults"]
    assert ada.id in fault
    assert alarms == [("BooksOff", 1)]


def test_an_audit_whose_message_is_lost_resumes_and_is_not_started_twice(town):
    town.player("Ada")
    root = town.operator()
    town.cloud.faults.lost_messages = 1
    root.post("/api/ops/audits")
    assert root.post("/api/ops/audits").code == "already_auditing"
    town.calm()
    town.wait(minutes=1)
    assert days_seen_by(root)[-1]["newcomers"] == 1


def test_more_days_than_one_run_stores_are_caught_up_by_the_next(town, monkeypatch):
    monkeypatch.setattr(figures, "MOST_DAYS", 2)
    town.timers = False
    for name in ("Ada", "Bayo", "Chi"):
        town.wait(days=1)
        town.player(name)
    town.timers = True
    root = town.operator()
    for expected in ([1, 1, 0], [1, 1, 1]):
        root.post("/api/ops/audits")
        assert [day["newcomers"] for day in days_seen_by(root, 3)] == expected

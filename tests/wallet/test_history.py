from chalicelib.wallet import history


def test_both_sides_of_a_duel_can_see_why_each_amount_moved(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    bayo.beat(ada)
    bayo.lose_to(ada)
    town.end_hour()
    assert bayo.history == [
        ("Welcome to Newtown", 200_00),
        ("Challenged Ada: fee held", -10_00),
        ("Fee back: you won", 10_00),
        ("Beat Ada", 26_66),
        ("Challenged Ada: fee held", -10_00),
        ("Lost to Ada: your fee went to the pool", -10_00),
    ]
    assert ada.history[1:] == [
        ("Staked as a ghost", -100_00),
        ("Lost to Bayo", -26_66),
        ("Lost to Bayo: the pool's part", -6_67),
        ("Stake back: you lasted the hour", 66_67),
    ]


def test_history_comes_in_pages_with_a_running_balance(town, monkeypatch):
    monkeypatch.setattr(history, "PAGE_ENTRIES", 1)
    ada = town.ghost("Ada")
    first = ada.get("/api/wallet/history").ok
    second = ada.get(f"/api/wallet/history?before={first['before'].replace('#', '%23')}").ok
    assert [page["entries"][0]["balance"] for page in (first, second)] == [100_00, 200_00]
    assert ada.get("/api/wallet/history?before=balance").code == "bad_cursor"

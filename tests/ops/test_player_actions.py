import pytest

from chalicelib.accounts.models import Player
from chalicelib.core import table
from chalicelib.core.errors import Refusal
from chalicelib.moderation.reports import require_unmuted
from tests.support.client import mint
from tests.support.player import PASSWORD


def act(root, player, action, key=None, **body):
    body = {"reason": "A good reason"} | body
    return root.post(f"/api/ops/players/{player.id}/{action}", body, key=key)


def test_a_player_is_found_by_id_email_or_name(town):
    ada, root = town.player("Ada"), town.operator()
    for text in (ada.id, f" {ada.email.upper()} ", "ＡＤＡ"):
        assert root.post("/api/ops/player-searches", {"text": text}).ok["id"] == ada.id
    assert root.post("/api/ops/player-searches", {"text": "?"}).code == "not_found"
    assert root.get(f"/api/ops/players/{ada.id}").ok["mint"] == mint(200)
    assert root.get(f"/api/ops/players/{ada.id}/history").ok == ada.get("/api/wallet/history").ok


def test_a_mute_wears_off(town):
    ada = town.player("Ada")
    assert act(town.operator(), ada, "mute", hours=2).ok["muted_until"] == town.now + 7200
    muted = table.get(Player.key(ada.id))
    with pytest.raises(Refusal, match="2 more hours"):
        require_unmuted(muted)
    town.wait(hours=2)
    require_unmuted(muted)


def test_a_ban_ends_sessions_pushes_and_the_game_until_it_is_lifted(town):
    ada, bayo, root = town.ghost("Ada"), town.player("Bayo"), town.operator()
    bayo.challenge(ada)
    heard = ada.connect()
    credentials = {"email": ada.email, "password": PASSWORD}

    assert act(root, ada, "ban", banned=True, reason="Threats").ok["mint"] == mint(200)
    assert act(root, ada, "corrections", amount=1).ok
    assert (heard, town.public["ghosts"], bayo.mint) == ([], [], mint(200))
    assert ada.get("/api/me").code == "sign_in"
    assert "banned: Threats" in ada.post("/api/sessions", credentials).text

    town.visitor.post("/api/password-codes", {"email": ada.email})
    code = town.mails[-1].subject.split()[-1]
    assert ada.post("/api/password-resets", credentials | {"code": code}).code == "banned"

    assert act(root, ada, "ban", banned=False).ok
    assert ada.post("/api/sessions", credentials).ok


def test_a_rename_shows_everywhere_and_frees_the_old_name(town):
    ada, bayo, root = town.ghost("Ada"), town.player("Bayo"), town.operator()
    duel_id = bayo.challenge(ada)
    assert act(root, ada, "name", name="BAYO").code == "name_taken"
    assert act(root, ada, "name", name="ADA").ok["name"] == "ADA"
    assert act(root, ada, "name", name="Grace").ok
    assert town.public["ghosts"][0]["name"] == bayo.duel(duel_id)["ghost"]["name"] == "Grace"
    assert town.player("Ada").me["name"] == "Ada"


def test_a_correction_is_one_journalled_transfer_with_its_reason(town):
    ada, root = town.player("Ada"), town.operator()
    for _ in range(2):
        assert act(root, ada, "corrections", key="once", amount=mint(50), reason="Lost prize").ok
    assert act(root, ada, "corrections", amount=-mint("0.50"), reason="Too much").ok
    assert ada.mint == mint("249.50")
    assert ada.history[-2:] == [("Correction: Lost prize", 5000), ("Correction: Too much", -50)]
    assert root.log == [
        ("added ₥50 to a wallet", f"player/{ada.id}", "Lost prize"),
        ("took ₥0.50 from a wallet", f"player/{ada.id}", "Too much"),
    ]


def test_a_refused_correction_moves_and_logs_nothing(town):
    ada, root = town.player("Ada"), town.operator()
    for amount, code in [
        (0, "bad_amount"),
        (10**12, "bad_amount"),
        (10**30, "invalid_input"),
        (1.5, "invalid_input"),
        (-mint(201), "not_enough_mint"),
    ]:
        assert act(root, ada, "corrections", amount=amount).code == code
    assert act(root, ada, "corrections", amount=1, reason="   ").code == "invalid_input"
    assert (ada.mint, root.log) == (mint(200), [])

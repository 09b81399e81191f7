import base64

import pytest

from chalicelib.chat import cleanup
from chalicelib.chat.models import StoredMessage
from chalicelib.chat.rules import ChatRules
from chalicelib.core import media, table
from chalicelib.moderation.models import PlayerReport
from tests.support.social import WEBM, city_room, say, speak

MP4 = b"\0\0\0\x1cftypisom" + b"hdlr" + bytes(8) + b"soun"


def stored(message):
    return table.get(StoredMessage.key(message["id"]))


def test_a_city_note_is_served_from_the_bucket(town):
    speak(town.player("Ada"), MP4, seconds=60)
    [message] = city_room(town)
    assert message["voice"]["url"].startswith("/media/voice/")
    assert media.read(message["voice"]["url"][1:]).data == MP4


def test_only_the_two_people_can_hear_a_private_note(town):
    ada, bayo, chidi = town.player("Ada"), town.player("Bayo"), town.player("Chidi")
    message = speak(ada, to=bayo).ok
    audio = f"/api/chat/messages/{message['id']}/audio"
    for player in (ada, bayo):
        assert base64.b64decode(player.get(audio).ok["audio"]) == WEBM
    assert (chidi.get(audio).code, town.visitor.get(audio).code) == ("not_found", "sign_in")
    assert message["voice"]["url"] is None
    assert not stored(message).voice.key.startswith("media/")


@pytest.mark.parametrize(
    ("audio", "seconds", "code"),
    [
        (b"<script>alert(1)</script>", 1, "not_audio"),
        (b"\x89PNG\r\n\x1a\n", 1, "not_audio"),
        (WEBM + b"V_VP9", 1, "not_audio"),
        (MP4 + b"hdlr" + bytes(8) + b"vide", 1, "not_audio"),
        (WEBM, 61, "voice_too_long"),
        (WEBM + bytes(200_000), 2, "voice_too_long"),
    ],
    ids=["html", "picture", "webm video", "mp4 video", "too long", "longer than claimed"],
)
def test_anything_but_a_short_recording_is_refused(town, audio, seconds, code):
    assert speak(town.player("Ada"), audio, seconds).code == code
    assert city_room(town) == []


def test_the_daily_job_deletes_old_chat_and_audio_but_not_evidence(town, monkeypatch):
    monkeypatch.setattr(cleanup, "MESSAGES_A_TRANSACTION", 1)
    town.configure(ChatRules, burst_messages=50, evidence_days=2)
    ada, bayo = town.player("Ada"), town.player("Bayo")
    note = speak(ada, to=bayo).ok
    key = stored(note).voice.key
    # More messages than shards, so that some shard takes several transactions.
    old = [note] + [say(ada, "hello").ok for _ in range(17)]
    bayo.post("/api/reports", {"kind": "message", "id": note["id"], "reason": "abuse"})
    evidence = table.get(PlayerReport.by(bayo.id, "message", note["id"])).evidence.audio_url[1:]

    town.end_hour()
    fresh = say(ada, "a new town").ok
    town.lambdas.daily()
    town.tick()
    assert [stored(message) for message in old] == [None] * 18
    assert media.read(key) is None
    assert stored(fresh).text == "a new town"
    assert media.read(evidence).data == WEBM
    town.wait(days=2)
    assert media.read(evidence) is None

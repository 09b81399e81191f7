import base64
import random
from contextlib import suppress

import pytest

from chalicelib.chat import cleanup, sound_files
from chalicelib.chat.models import Said, StoredMessage
from chalicelib.chat.rules import ChatRules
from chalicelib.core import media, table
from chalicelib.moderation.models import PlayerReport
from tests.support.recordings import LONG_PACKET, PACKET, element, mp4, ogg, ogg_page, webm
from tests.support.social import WEBM, city_room, say, speak

MP4 = mp4(60)


def stored(message):
    return table.get(StoredMessage.key(message["id"]))


def test_a_city_note_is_served_from_the_bucket(town):
    speak(town.player("Ada"), MP4)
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


SEVEN_SECONDS = {
    "webm": webm(7),
    "webm of long packets": webm(7, packet=LONG_PACKET, packets_a_second=1 / 0.06),
    "ogg": ogg(7),
    **{f"mp4 {box}": mp4(7, timed_by=box.encode()) for box in ("stts", "trex", "tfhd", "trun")},
}
REFUSED = {
    "html": (b"<script>alert(1)</script>", "not_audio"),
    "picture": (b"\x89PNG\r\n\x1a\n", "not_audio"),
    "webm video": (webm(1, codecs=(b"A_OPUS", b"V_VP9")), "not_audio"),
    "mp4 video": (mp4(1, handlers=(b"soun", b"vide")), "not_audio"),
    "ogg video": (ogg(1, head=b"\x80theora"), "not_audio"),
    "two streams": (ogg(1) + ogg_page([PACKET], stream=2), "not_audio"),
    "only headers": (webm(0), "not_audio"),
    "long webm": (webm(61), "voice_too_long"),
    "long ogg": (ogg(61), "voice_too_long"),
    "long mp4": (mp4(61), "voice_too_long"),
    "padded": (WEBM + element("ec", bytes(200_000)), "voice_too_large"),
}


@pytest.mark.parametrize("name", SEVEN_SECONDS)
def test_a_recording_is_measured_by_its_packets(name):
    assert sound_files.measure(SEVEN_SECONDS[name])[1] == pytest.approx(7, abs=0.03)


def test_a_note_lasts_as_long_as_its_file_whatever_the_sender_says(town):
    note = {"audio": base64.b64encode(webm(45)).decode(), "seconds": 1}
    sent = town.player("Ada").post("/api/chat/city", {"voice": note}).ok
    assert sent["voice"]["seconds"] == 45


def test_anything_but_a_short_recording_is_refused(town):
    ada = town.player("Ada")
    codes = {name: speak(ada, audio).code for name, (audio, _) in REFUSED.items()}
    assert codes == {name: code for name, (_, code) in REFUSED.items()}
    assert city_room(town) == []


@pytest.mark.parametrize("whole", [webm(1), ogg(1), mp4(1)], ids=["webm", "ogg", "mp4"])
def test_a_damaged_file_is_measured_or_refused_and_never_an_error(whole):
    dice, measured = random.Random(1), 0
    for _ in range(500):
        damaged = bytearray(whole[: dice.choice([len(whole), dice.randrange(1, len(whole))])])
        damaged[dice.randrange(min(len(damaged), 200))] = dice.randrange(256)
        with suppress(ValueError):
            measured += sound_files.measure(bytes(damaged))[1] > 0
    assert 0 < measured < 500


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
    assert [said.sk for said in table.every(Said, Said.partition(ada.id))] == [fresh["id"]]
    assert media.read(key) is None
    assert stored(fresh).text == "a new town"
    assert media.read(evidence).data == WEBM
    town.wait(days=2)
    assert media.read(evidence) is None

"""Two players meet: they chat, send a voice note, make friends, join up, and fall out."""

import json

import pytest
from playwright.sync_api import expect

from chalicelib.chat import sound_files
from chalicelib.town import layout
from tests.browser.accessibility import assert_accessible
from tests.browser.operating import open_console
from tests.browser.people import DESKTOP, PHONE
from tests.running import PASSWORD, eventually

MARKUP = "<img src=x onerror=alert(1)> hello town"
# Two seconds in each container that this browser can record, with the length that it decodes to.
RECORD = """async () => {
  const stream = await navigator.mediaDevices.getUserMedia({audio: true});
  return Promise.all(["audio/webm", "audio/mp4"].map(async (mimeType) => {
    const recorder = new MediaRecorder(stream, {mimeType, audioBitsPerSecond: 32000});
    const recorded = new Promise((done) => { recorder.ondataavailable = done; });
    recorder.onstart = () => setTimeout(() => recorder.stop(), 2000);
    recorder.start();
    const file = await (await recorded).data.arrayBuffer();
    const bytes = [...new Uint8Array(file)];
    return {bytes, seconds: (await new AudioContext().decodeAudioData(file)).duration};
  }));
}"""


def tab(person, name):
    return person.page.get_by_role("tab", name=name)


def write(person, room, text):
    box = person.page.get_by_role("textbox", name=f"Message {room}")
    box.fill(text)
    box.press("Enter")


def log(person):
    return person.page.get_by_role("log")


def go_clubbing(person):
    town = person.get("/api/town")
    club = next(lot for lot in layout.directory(town["round"], town["tiles"]) if lot.kind == "club")
    person.post(f"/api/places/{club.tile}/enter")
    return club


def test_two_players_meet(people, server, watchdog):
    server.start_hunt()
    ada = people.player("Ada", PHONE, permissions=["microphone"]).open("/lite/chats")
    bayo = people.player("Bayo", DESKTOP).open("/lite/chats")

    write(ada, "City", MARKUP)
    expect(log(bayo)).to_contain_text(MARKUP)

    bayo.button("About Ada").click()
    bayo.button("Add friend").click()
    expect(bayo.button("Withdraw")).to_be_visible()
    bayo.button("Close").click()
    tab(bayo, "Town").click()
    tab(ada, "People").click()
    ada.button("Accept Bayo").click()
    tab(ada, "Friends").click()
    ada.button("Message Bayo").click()

    ada.button("Record a voice note").click()
    expect(ada.page.get_by_role("timer").filter(has_text="of 1:00")).not_to_contain_text("0:00 of")
    ada.button("Send the voice note").click()
    expect(tab(bayo, "Chats")).to_contain_text("1 unread")
    expect(ada.button("Play voice note")).to_be_visible()
    ada.button("Close").click()
    tab(bayo, "Chats").click()
    assert_accessible(bayo.page)
    bayo.button("Play voice note").click()
    bayo.page.wait_for_function("() => document.querySelector('audio').played.length > 0")

    club = go_clubbing(bayo)
    expect(ada.page.get_by_text(f"went into {club.name}")).to_be_visible()
    tab(ada, "Town").first.click()
    expect(ada.button(f"Bayo at {club.name}")).to_be_visible()
    ada.button("Join", exact=True).click()
    expect(ada.dialog(club.name)).to_contain_text("Bayo")
    ada.button("Chat").click()
    bayo.post("/api/chat/place", {"text": "You made it!"})
    expect(log(ada)).to_contain_text("You made it!")

    ada.button("About Bayo").click()
    ada.button("Block").click()
    ada.button("Yes, block").click()
    expect(ada.button("Unblock")).to_be_visible()
    ada.button("Close").click()
    expect(log(ada)).not_to_contain_text("You made it!")
    watchdog.allow("403")
    write(bayo, "Ada", "Was it something I said?")
    expect(bayo.page.get_by_text("You cannot reach this player.")).to_be_visible()
    expect(bayo.page.get_by_role("textbox")).to_have_value("Was it something I said?")

    ada.open("about:blank")
    eventually(lambda: len(bayo.get("/api/rooms/mine")["room"]["people"]) == 1)
    ada.open()
    eventually(lambda: len(bayo.get("/api/rooms/mine")["room"]["people"]) == 2)


def test_a_player_dresses_up_and_builds_a_house_that_stands_in_the_next_town(people, server):
    ada = people.player("Ada", PHONE).open("/lite/people")
    ada.button("Menu").click()
    ada.button("My look").click()
    tab(ada, "Outfit").click()
    ada.page.get_by_role("radio", name="Tuxedo").check()
    expect(ada.button("Win it at the Arcade")).to_be_visible()
    ada.page.get_by_role("radio", name="Agbada").check()
    ada.button("Save").click()
    expect(ada.dialog("My look")).to_be_hidden()
    assert ada.get("/api/avatar")["avatar"]["outfit"] == "agbada"

    ada.open("/lite/people")
    tab(ada, "Houses").click()
    ada.button("My house").click()
    ada.page.get_by_label("Name on the sign").fill("Sunny Side")
    ada.page.get_by_role("radio", name="Villa").check()
    ada.button("Save").click()
    expect(ada.dialog("My house")).to_be_hidden()
    server.end_hour()
    server.start_hunt()
    ada.button("Visit Sunny Side").click()
    expect(ada.dialog("Sunny Side")).to_contain_text("Villa with a living room")
    ada.button("Go outside").click()

    bayo = people.player("Bayo")
    bayo.call("PUT", f"/api/friends/{ada.id}", {})
    ada.call("PUT", f"/api/friends/{bayo.id}", {})
    club = go_clubbing(bayo)
    ada.open("/?view=city")
    expect(ada.button(f"Bayo at {club.name}")).to_be_visible()
    ada.button("Fly to my house").click()
    ada.button("Sunny Side").click()
    expect(ada.dialog("Sunny Side")).to_contain_text("Lives here")


def test_the_server_measures_a_real_recording_as_the_browser_does(people):
    page = people.visitor(permissions=["microphone"]).open().page
    recordings = page.evaluate(RECORD)
    assert [sound_files.measure(bytes(each["bytes"])) for each in recordings] == [
        (extension, pytest.approx(each["seconds"], abs=0.15))
        for extension, each in zip(("webm", "m4a"), recordings, strict=True)
    ]


def test_a_banned_player_takes_their_messages_and_deletes_their_account(people, server, watchdog):
    watchdog.allow("403")
    ada = people.player("Ada")
    ada.post("/api/chat/city", {"text": "Last words"})
    operator = open_console(people, server)
    operator.post(f"/api/ops/players/{ada.id}/ban", {"banned": True, "reason": "Spam"})

    ada = people.visitor(PHONE).open("/lite?signin=1")
    for label, answer in (("Email", "player1@example.com"), ("Password", PASSWORD)):
        ada.page.get_by_label(label, exact=True).fill(answer)
        ada.page.keyboard.press("Enter")
    expect(ada.dialog("Sign in")).to_contain_text("This account is banned: Spam")
    ada.button("Open my data").click()
    with ada.page.expect_download() as saved:
        ada.button("Download my data").click()
    assert json.loads(saved.value.path().read_text())["chat_message"][0]["text"] == "Last words"
    ada.button("Delete my account").click()
    ada.page.get_by_label("Your password").fill(PASSWORD)
    ada.button("Delete for good").click()
    expect(ada.page.get_by_text("Your account is deleted")).to_be_visible()
    assert ada.post("/api/accounts/lookup", {"email": "player1@example.com"}) == {"known": False}

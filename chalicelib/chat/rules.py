"""What may be said, and how fast."""

import unicodedata

from chalicelib.core import errors
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.settings import Settings, setting

# Characters that would reverse the text around them on somebody else's screen.
_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class ChatRules(Settings, group="chat"):
    message_characters: int = setting(500, "The longest message.", 20, 2000)
    voice_seconds: int = setting(60, "The longest voice note.", 1, 60)
    burst_messages: int = setting(5, "The messages that a player can send in one burst.", 1, 50)
    burst_seconds: int = setting(10, "How long a burst lasts.", 1, 600)
    messages_per_round: int = setting(300, "The messages that a player sends an hour.", 1, 5000)
    voice_notes_per_round: int = setting(30, "How many of them can be voice notes.", 0, 500)
    evidence_days: int = setting(120, "How long a reported voice note is kept.", 1, 365)


class Pace(Schema):
    """What one player has sent in a round."""

    latest: tuple[int, ...] = ()
    messages: int = 0
    voice_notes: int = 0


def after_sending(pace: Pace, now: int, rules: ChatRules, *, is_voice: bool) -> Pace:
    """Count one more message, or refuse it as a flood."""
    burst = tuple(sent_at for sent_at in pace.latest if sent_at > now - rules.burst_seconds)
    if len(burst) >= rules.burst_messages:
        raise Refusal("chat_flood", "You are sending too fast. Wait a few seconds.", 429)
    if pace.messages >= rules.messages_per_round:
        raise Refusal("chat_cap", "That is all of your messages for this hour.", 429)
    if is_voice and pace.voice_notes >= rules.voice_notes_per_round:
        raise Refusal("voice_cap", "That is all of your voice notes for this hour.", 429)
    return Pace(
        latest=(*burst, now), messages=pace.messages + 1, voice_notes=pace.voice_notes + is_voice
    )


def tidied(typed: str, rules: ChatRules) -> str:
    """A message as one line of text, with nothing in it that could upset a page."""
    line = " ".join(unicodedata.normalize("NFC", typed).split())
    text = "".join(
        character
        for character in line
        if unicodedata.category(character) != "Cc" and character not in _DIRECTION_OVERRIDES
    )
    if len(text) > rules.message_characters:
        message = f"A message can have {rules.message_characters} characters at most."
        raise errors.invalid("message_too_long", message)
    if not any(unicodedata.category(character)[0] in "LNPS" for character in text):
        raise errors.invalid("empty_message", "Write something first.")
    return text

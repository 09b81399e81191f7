"""What other lives left in a city: graves, escapes and notes. None of it touches the engine."""

import re

from chalicelib.accounts.models import Player
from chalicelib.core import chance, clock, errors, table
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.moderation import reports, words
from chalicelib.streetlife import boards, content, names, tallies
from chalicelib.streetlife.boards import LifeLine
from chalicelib.streetlife.models import FinishedLife, StreetNote

NOTE_SECONDS = 90 * clock.DAY
REPORT_KIND = "street_note"
_NOTE_LENGTHS = range(2, 81)
_SHOWN = 12
_LINK = re.compile(r"://|www\.|[a-z0-9-]\.[a-z]{2,}\b", re.IGNORECASE)


class Trace(Schema):
    life: LifeLine
    candles: int


class ShownNote(Schema):
    id: str
    city: str
    name: str | None
    text: str
    written_at: int
    hidden: bool


class Traces(Schema):
    lives: list[Trace]
    notes: list[ShownNote]


def in_city(work: Work, city: str) -> Traces:
    content.require_city(city)
    lines = boards.top(work, f"traces/{city}", _SHOWN)
    lives = work.get_all(FinishedLife.key(line.id) for line in lines)
    candles = {life.life_id: life.candles for life in lives}
    notes = table.ranked(StreetNote, f"street/notes/{city}", limit=_SHOWN)
    return Traces(
        lives=[Trace(life=line, candles=candles.get(line.id, 0)) for line in lines],
        notes=shown_notes(work, [note for note in notes if note.expires_at > work.now]),
    )


def shown_notes(work: Work, notes: list[StreetNote]) -> list[ShownNote]:
    shown = names.shown(work, (note.who for note in notes))
    return [
        ShownNote(
            id=note.id,
            city=note.city,
            name=shown.get(note.who),
            text=note.text,
            written_at=note.written_at,
            hidden=note.hidden,
        )
        for note in notes
    ]


def leave_note(
    work: Work, player: Player | None, typed_name: str | None, city: str, typed: str
) -> ShownNote:
    content.require_city(city)
    if player:
        reports.require_unmuted(player)
    text = " ".join(typed.split())
    if len(text) not in _NOTE_LENGTHS:
        raise errors.invalid("bad_note", "A note needs 2 to 80 characters.")
    if _LINK.search(text):
        raise errors.invalid("no_links", "A note cannot hold a link.")
    words.require_clean(text, "note")
    record = names.register(work, player, typed_name)
    note_id = f"{work.now:011d}-{chance.new_id(6)}"
    note = StreetNote.key(note_id).new(
        id=note_id,
        city=city,
        text=text,
        who=record.who if record else None,
        written_at=work.now,
        expires_at=work.now + NOTE_SECONDS,
    )
    set_hidden(work, note, hidden=False)
    return shown_notes(work, [note])[0]


def set_hidden(work: Work, note: StreetNote, *, hidden: bool) -> None:
    note.hidden = hidden
    note.rank_pk, note.rank_sk = (None, None) if hidden else (f"street/notes/{note.city}", note.id)
    work.save(note)


def as_evidence(work: Work, note_id: str) -> reports.Evidence:
    return reports.Evidence(text=work.need(StreetNote.key(note_id), "note").text)


def report_note(work: Work, player: Player | None, form: reports.NewReport) -> None:
    if player:
        reports.file(work, player, form)
    else:
        reports.file_for_guest(work, form, as_evidence(work, form.id))


def light_candle(work: Work, life_id: str, device: str) -> int:
    life = work.need(FinishedLife.key(life_id), "grave")
    if life.facts.fate != "died":
        raise Refusal("not_a_grave", "That life did not end in death.")
    if tallies.is_first(work, "candle", life_id, device):
        life.candles += 1
        work.save(life)
    return life.candles

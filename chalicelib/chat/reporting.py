"""Messages in the operators' queue of reports."""

from chalicelib.accounts.models import Player
from chalicelib.chat import service, voice
from chalicelib.chat.models import StoredMessage
from chalicelib.chat.rules import ChatRules
from chalicelib.core import clock, errors, media, tasks
from chalicelib.core.work import Work
from chalicelib.moderation import reports
from chalicelib.moderation.reports import Evidence


class DeleteVoiceEvidence(tasks.Task):
    key: str


def take_down(work: Work, message_id: str) -> None:
    message = work.get(StoredMessage.key(message_id))
    if message is None:
        return
    if message.voice:
        media.delete(message.voice.key)
    message.removed = True
    work.save(message)


@reports.reportable("message", "Chat message", remove=take_down)
def snapshot(work: Work, reporter: Player, message_id: str) -> Evidence:
    message = service.visible_message(work, reporter, message_id)
    if message.is_news:
        raise errors.invalid("not_reportable", "Town news cannot be reported.")
    # A report of one's own message is about to be refused, and must leave no copy behind.
    if message.voice is None or message.player_id == reporter.id:
        return Evidence(text=message.text, author=message.player_id)
    copy = voice.copy_as_evidence(message.voice.key)
    kept_until = work.now + ChatRules.current().evidence_days * clock.DAY
    tasks.later(work, DeleteVoiceEvidence(key=copy), at=kept_until)
    return Evidence(text="Voice note", author=message.player_id, audio_url=voice.public_url(copy))


@tasks.handler
def delete_evidence(work: Work, task: DeleteVoiceEvidence) -> None:
    media.delete(task.key)

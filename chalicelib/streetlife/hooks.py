from chalicelib.accounts.models import Player
from chalicelib.core.work import Work
from chalicelib.moderation import privacy, reports
from chalicelib.moderation.reports import Evidence
from chalicelib.streetlife import models, names, traces

privacy.in_player_partition(models.OwnStreetNames)
privacy.custom(
    models.StreetName,
    why="Without it, the lives and notes under a name are shown with none.",
    export=names.of_account,
    erase=names.erase,
)
privacy.expires(models.StartedLife, why="A year after a life begins, if it never ends.")
privacy.expires(models.StreetNote, why="After 90 days. Its name is looked up, not stored.")
privacy.expires(models.StreetFeedback, why="After 180 days. It is tied to no account.")
privacy.impersonal(
    models.LifeRow,
    models.FinishedLife,
    models.StreetMark,
    models.StreetTally,
    models.EndingsAlbum,
    why="They hold fictional lives, counts and digests.",
)


def _hide_note(work: Work, note_id: str) -> None:
    if note := work.get(models.StreetNote.key(note_id)):
        traces.set_hidden(work, note, hidden=True)


@reports.reportable(traces.REPORT_KIND, "Spare Change note", remove=_hide_note)
def note_as_evidence(work: Work, reporter: Player, id: str) -> Evidence:
    return traces.as_evidence(work, id)

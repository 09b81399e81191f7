"""Town news, which the town crier reads out in the City room."""

from chalicelib.chat import log
from chalicelib.chat.channels import Channel
from chalicelib.core.work import Work


def announce(work: Work, text: str, about: str | None = None) -> None:
    """With `about`, "{name}" in the text becomes that player's name whenever it is shown."""
    log.append(work, Channel.city(work.round), about, text).is_news = True

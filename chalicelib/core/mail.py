"""Email through SES."""

from email.message import EmailMessage
from email.policy import SMTP

from botocore.exceptions import ClientError

from chalicelib.core import aws, clock, media, parameters, tasks
from chalicelib.core.telemetry import logger, measure
from chalicelib.core.work import Work

# SES takes 7-bit text with CRLF line endings.
_WIRE_FORMAT = SMTP.clone(cte_type="7bit")
# Refusals that last until an operator acts: the sandbox, an unverified sender, a paused account.
_REFUSALS = {
    "AccountSuspendedException",
    "BadRequestException",
    "MailFromDomainNotVerifiedException",
    "MessageRejected",
    "SendingPausedException",
}
_MOST_HOURLY_RETRIES = 72


class Mail(tasks.Task):
    """Queue one with `tasks.later`. It is plain text, so what users typed stays text."""

    to: str
    subject: str
    text: str
    # The media key of a picture to attach.
    picture: str | None = None
    retries: int = 0


@tasks.handler
def deliver(work: Work, task: Mail) -> None:
    try:
        aws.client("sesv2").send_email(
            FromEmailAddress=parameters.need("mail_from"),
            Destination={"ToAddresses": [task.to]},
            Content={"Raw": {"Data": _compose(task).as_bytes()}},
        )
    except ClientError as error:
        code = error.response["Error"]["Code"]
        if code not in _REFUSALS:
            raise
        # A failed task is swept up every minute, so these would crowd out the game's deadlines.
        logger.warning("SES refused an email", code=code, retries=task.retries)
        measure("MailRefused")
        if task.retries < _MOST_HOURLY_RETRIES:
            tasks.later(work, task.but(retries=task.retries + 1), work.now + clock.HOUR)


def _compose(task: Mail) -> EmailMessage:
    message = EmailMessage(_WIRE_FORMAT)
    message["From"] = parameters.need("mail_from")
    message["To"] = task.to
    message["Subject"] = " ".join(task.subject.split())
    message.set_content(task.text)
    if task.picture and (picture := media.read(task.picture)):
        main_type, subtype = picture.content_type.split("/")
        filename = task.picture.rpartition("/")[2]
        message.add_attachment(picture.data, maintype=main_type, subtype=subtype, filename=filename)
    return message

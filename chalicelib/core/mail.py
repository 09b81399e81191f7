"""Email through SES."""

from email.message import EmailMessage

from chalicelib.core import aws, media, parameters, tasks
from chalicelib.core.work import Work


class Mail(tasks.Task):
    """Queue one with `tasks.later`. It is plain text, so what users typed stays text."""

    to: str
    subject: str
    text: str
    # The media key of a picture to attach.
    picture: str | None = None


@tasks.handler
def deliver(work: Work, task: Mail) -> None:
    message = EmailMessage()
    message["From"] = parameters.need("mail_from")
    message["To"] = task.to
    message["Subject"] = " ".join(task.subject.split())
    message.set_content(task.text)
    if task.picture and (picture := media.read(task.picture)):
        main_type, subtype = picture.content_type.split("/")
        filename = task.picture.rpartition("/")[2]
        message.add_attachment(picture.data, maintype=main_type, subtype=subtype, filename=filename)
    aws.client("sesv2").send_email(
        Destination={"ToAddresses": [task.to]}, Content={"Raw": {"Data": message.as_bytes()}}
    )

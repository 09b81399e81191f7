"""The SQS, SES, SSM and S3 calls against moto, which knows those services better than we do."""

import json

import botocore.session
import pytest
from moto import mock_aws

from chalicelib.core import aws, mail, media, memo, parameters, tasks
from chalicelib.core.work import Work


@pytest.fixture(autouse=True)
def _moto(monkeypatch):
    monkeypatch.delenv("AWS_ENDPOINT_URL", raising=False)
    monkeypatch.setenv("AWS_DEFAULT_REGION", "us-east-1")
    monkeypatch.setenv("NEWTOWN_PARAMETERS", "/newtown/test")
    monkeypatch.setenv("NEWTOWN_MEDIA_BUCKET", "media")
    with mock_aws():
        monkeypatch.setattr(aws, "session", botocore.session.get_session())
        aws.client.cache_clear()
        memo.forget_all()
        aws.client("s3").create_bucket(Bucket="media")
        put = aws.client("ssm").put_parameter
        put(Name="/newtown/test/mail_from", Value="town@example.org", Type="SecureString")
        yield
    aws.client.cache_clear()


def test_parameters_are_decrypted_and_named_without_their_path():
    assert (parameters.get("mail_from"), parameters.get("absent")) == ("town@example.org", None)


def test_a_file_is_written_read_and_deleted():
    file = media.File(b"\x00\xff", "image/webp")
    media.write("media/a.webp", file)
    assert media.read("media/a.webp") == file
    media.delete("media/a.webp")
    assert media.read("media/a.webp") is None


def test_mail_is_accepted_whatever_its_subject_holds():
    aws.client("ses").verify_email_identity(EmailAddress="town@example.org")
    mail.deliver(Work(), mail.Mail(to="a@example.org", subject="Hi\r\nBcc: b@x.org", text="₥5"))
    assert aws.client("ses").get_send_quota()["SentLast24Hours"] >= 1


def test_a_task_is_queued_by_its_key(monkeypatch):
    url = aws.client("sqs").create_queue(QueueName="tasks")["QueueUrl"]
    monkeypatch.setenv("NEWTOWN_QUEUE_URL", url)
    tasks._enqueue(tasks.PendingTask.at("tasks#1", "0#a").new(due_at=0))
    (message,) = aws.client("sqs").receive_message(QueueUrl=url)["Messages"]
    assert json.loads(message["Body"]) == ["tasks#1", "0#a"]

import base64

from chalicelib.core import tasks
from chalicelib.core.mail import Mail
from chalicelib.core.work import transact

GREETING = Mail(to="ada@example.org", subject="Ẹ káàbọ̀", text="You have ₥100.\nPlay well.\n")


def send(town):
    transact(lambda work: tasks.later(work, GREETING))
    town.wait()


def raw_messages(town):
    sent = []

    def watch(request):
        if request.service == "sesv2":
            sent.append(base64.b64decode(request.json()["Content"]["Raw"]["Data"]))

    town.cloud.faults.watchers.append(watch)
    return sent


def test_mail_in_any_script_travels_as_ascii(town):
    sent = raw_messages(town)
    send(town)
    assert sent[0].isascii()
    assert [(mail.subject, mail.text) for mail in town.mails] == [(GREETING.subject, GREETING.text)]


def test_a_refused_mail_is_tried_hourly_until_ses_takes_it(town):
    sent = raw_messages(town)
    town.cloud.outbox.in_sandbox = True
    send(town)
    town.wait(minutes=30)
    assert (len(sent), town.mails) == (1, [])
    town.cloud.outbox.in_sandbox = False
    town.wait(minutes=30)
    assert (len(sent), len(town.mails)) == (2, 1)


def test_a_mail_refused_for_three_days_is_given_up(town):
    sent = raw_messages(town)
    town.cloud.outbox.in_sandbox = True
    transact(lambda work: tasks.later(work, GREETING.but(retries=71)))
    for _ in range(4):
        town.wait(hours=1)
    assert len(sent) == 2

from chalicelib.local.cloud.messaging import SentMail
from chalicelib.local.pages.outbox import outbox_page


def test_a_mail_stays_text():
    markup = "<img src=x onerror=alert(1)>"
    html = outbox_page([SentMail(markup, markup, markup, (), at=0)]).text
    assert "<img" not in html
    assert html.count("&lt;img src=x onerror=alert(1)&gt;") == 3


def test_the_newest_mail_comes_first():
    mails = [SentMail("a@example.org", subject, "", (), at=0) for subject in ("Older", "Newer")]
    html = outbox_page(mails).text
    assert html.index("Newer") < html.index("Older")

"""Six-digit codes that prove someone can read a mailbox."""

import hmac
import secrets
from collections.abc import Mapping

from chalicelib.accounts.models import EmailCode
from chalicelib.accounts.rules import AccountRules
from chalicelib.core import clock, parameters, tasks
from chalicelib.core.errors import CountedRefusal, Refusal
from chalicelib.core.mail import Mail
from chalicelib.core.work import Work


def send(work: Work, purpose: str, email: str, *, in_order_to: str, terms: str = "") -> None:
    """A code sent with `terms` agrees to those terms and no others."""
    rules = AccountRules.current()
    row = work.get_or_new(EmailCode.key(purpose, email))
    # A request begun just before midnight must not wind the count back to yesterday.
    if row.day < work.day:
        row.day, row.sent_today = work.day, 0
    # Each new code brings new guesses, so the codes are capped as well.
    if row.sent_today >= rules.codes_a_day:
        raise Refusal("too_many_codes", "That is all the codes we can send you today.", 429)
    code = f"{secrets.randbelow(1_000_000):06d}"
    row.signature = _sign(purpose, email, code, terms)
    row.works_until = work.now + rules.code_seconds
    row.tries = 0
    row.sent_today += 1
    row.expires_at = work.now + 2 * clock.DAY
    work.save(row)
    text = (
        f"Type {code} to {in_order_to}.\n\n"
        f"It works once, for {rules.code_seconds // clock.MINUTE} minutes. "
        "If you did not ask for it, you can ignore this email."
    )
    tasks.later(work, Mail(to=email, subject=f"Your Newtown code is {code}", text=text))


def redeem(work: Work, purpose: str, email: str, code: str) -> None:
    """Use the code up, or count a wrong guess. Stage nothing before calling this."""
    redeem_together(work, purpose, {email: code})


def redeem_together(work: Work, purpose: str, by_email: Mapping[str, str], terms: str = "") -> None:
    """As `redeem`, but none is used up unless all are right."""
    rows = [_checked(work, purpose, email, code, terms) for email, code in by_email.items()]
    for row in rows:
        row.signature = None


def _checked(work: Work, purpose: str, email: str, code: str, terms: str) -> EmailCode:
    row = work.get(EmailCode.key(purpose, email))
    is_spent = row is None or row.tries >= AccountRules.current().code_tries
    if row is None or row.signature is None or is_spent or row.works_until <= work.now:
        raise Refusal("code_expired", "That code no longer works. Please ask for a new one.", 403)
    work.save(row)
    if not hmac.compare_digest(row.signature, _sign(purpose, email, "".join(code.split()), terms)):
        row.tries += 1
        raise CountedRefusal("wrong_code", f"That is not the code we sent to {email}.", 403)
    return row


def _sign(purpose: str, email: str, code: str, terms: str) -> str:
    return parameters.sign("code", f"{purpose}{terms}/{email}/{code}")

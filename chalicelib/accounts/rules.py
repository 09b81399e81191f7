"""What makes an acceptable name, email address, age and password."""

import unicodedata
from datetime import date

from chalicelib.core.clock import DAY, MINUTE
from chalicelib.core.errors import invalid
from chalicelib.core.settings import Mint, Settings, setting

ADULT_YEARS = 18
_OLDEST_YEARS = 120
_NAME_LENGTHS = range(2, 25)
_SHORTEST_PASSWORD = 8
_LEAST_STRENGTH = 3
# zxcvbn's time grows steeply with length, and this much decides the matter.
_JUDGED_CHARACTERS = 40
_BLANK_SYMBOLS = "\u2800\ufffc"


class AccountRules(Settings, group="accounts"):
    welcome_mint: Mint = setting(200_00, "What a new account starts with.", 0, 10_000_00)
    wrong_passwords: int = setting(5, "Wrong passwords in a row that lock an account.", 3, 20)
    lock_seconds: int = setting(15 * MINUTE, "How long that lock lasts.", MINUTE, DAY)
    code_seconds: int = setting(10 * MINUTE, "How long an emailed code works.", MINUTE, 60 * MINUTE)
    code_tries: int = setting(5, "Guesses that one emailed code allows.", 1, 10)
    codes_a_day: int = setting(8, "Codes that one address can be sent in a day.", 1, 30)
    session_days: int = setting(90, "How long a device stays signed in.", 1, 365)
    barred_days: int = setting(365, "How long a deleted, banned email cannot sign up.", 0, 3650)
    robot_check: bool = setting(True, "Sign-ups and bookings must pass the robot check.")


def shown_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def name_key(typed: str) -> str:
    """The form in which two names are the same name, under the PRECIS nickname profile."""
    import precis_i18n

    name = shown_name(typed)
    if len(name) not in _NAME_LENGTHS:
        raise invalid("bad_name", "A name needs 2 to 24 characters.")
    unprintable = invalid("bad_name", "That name has characters that we cannot show.")
    if all(unicodedata.category(each)[0] in "MZC" or each in _BLANK_SYMBOLS for each in name):
        raise unprintable
    try:
        return str(precis_i18n.get_profile("NicknameCaseMapped").enforce(name))
    except UnicodeError as error:
        raise unprintable from error


def email_address(typed: str) -> str:
    from email_validator import EmailNotValidError, validate_email

    try:
        # SES cannot send to a mailbox whose own name is not ASCII.
        checked = validate_email(
            typed.strip(), check_deliverability=False, allow_smtputf8=False, test_environment=True
        )
    except EmailNotValidError as error:
        raise invalid("bad_email", "That does not look like an email address.") from error
    return str(checked.ascii_email).lower()


def require_adult(born: date, today: date) -> None:
    # Comparing (month, day) makes someone born on 29 February a year older on 1 March.
    age = today.year - born.year - ((today.month, today.day) < (born.month, born.day))
    if born > today or age > _OLDEST_YEARS:
        raise invalid("bad_birth_date", "Please check that date of birth.")
    if age < ADULT_YEARS:
        raise invalid("too_young", f"Newtown is for people aged {ADULT_YEARS} and over.")


def password_strength(password: str, *known_words: str) -> int:
    """From 0 (guessed at once) to 4, by someone who knows the player's name and email."""
    from zxcvbn import zxcvbn

    if not password:
        return 0
    words = ["newtown", *known_words, *(word.partition("@")[0] for word in known_words)]
    strength = int(zxcvbn(password[:_JUDGED_CHARACTERS], user_inputs=words)["score"])
    return strength if len(password) >= _SHORTEST_PASSWORD else min(strength, 1)


def require_strong(password: str, *known_words: str) -> None:
    if len(password) < _SHORTEST_PASSWORD:
        raise invalid("weak_password", f"A password needs {_SHORTEST_PASSWORD} characters or more.")
    if password_strength(password, *known_words) < _LEAST_STRENGTH:
        message = "That password is too easy to guess. Try three or four unrelated words."
        raise invalid("weak_password", message)

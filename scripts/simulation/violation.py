from enum import StrEnum


class Law(StrEnum):
    BALANCED = "minted - burned = held"
    NOT_NEGATIVE = "no balance is negative"
    RESOLVED_ONCE = "each escrow is resolved once"
    CAPPED = "no cap is passed"
    KEPT = "an acknowledged write is there, once"
    NO_ERROR = "no request or task fails"


class Violation(BaseException):
    """Not an `Exception`, because it is raised from under the app, which would catch that."""

    def __init__(self, law: Law, detail: str) -> None:
        super().__init__(f"{law}: {detail}")


def require(holds: object, law: Law, detail: str) -> None:
    if not holds:
        raise Violation(law, detail)

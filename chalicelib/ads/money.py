"""Real money, as integer minor units of a currency."""

from typing import Literal

from chalicelib.core.schema import Schema

CurrencyCode = Literal["NGN", "GHS", "KES", "ZAR", "USD", "EUR", "GBP", "JPY", "XOF"]

_SYMBOLS = {"NGN": "₦", "GHS": "GH₵", "USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥"}
_WITHOUT_DECIMALS = ("JPY", "XOF")


class Money(Schema):
    amount: int
    currency: str

    def __str__(self) -> str:
        """₦5,000, or ₦5,000.50 when there are minor units to show."""
        whole, minor = divmod(self.amount, 10 ** decimals(self.currency))
        digits = f"{whole:,}.{minor:02d}" if minor else f"{whole:,}"
        return symbol(self.currency) + digits


def symbol(currency: str) -> str:
    return _SYMBOLS.get(currency, f"{currency} ")


def decimals(currency: str) -> int:
    return 0 if currency in _WITHOUT_DECIMALS else 2

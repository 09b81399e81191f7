"""CSV for spreadsheets, in which what users typed stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal

from chalicelib.core.calls import Document

Cell = str | int | float | Decimal | None

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
# Excel reads a file without this mark in a legacy encoding.
_BYTE_ORDER_MARK = "\ufeff"


def sheet(filename: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Document:
    text = io.StringIO()
    writer = csv.writer(text)
    for row in (header, *rows):
        writer.writerow(map(_inert, row))
    return Document(_BYTE_ORDER_MARK + text.getvalue(), "text/csv; charset=utf-8", filename)


def hundredths(amount: int) -> Decimal:
    """An amount as a cell that a spreadsheet can sum."""
    return Decimal(amount).scaleb(-2)


def _inert(cell: Cell) -> Cell:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell

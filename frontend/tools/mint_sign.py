# /// script
# dependencies = ["fonttools[woff]>=4.50,<5"]
# ///
"""Draw the one-glyph font for the mint sign, which Nunito and many phones lack.

Run with `uv run frontend/tools/mint_sign.py`.
"""

import math
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

Point = tuple[float, float]

OUTPUT = Path(__file__).parents[1] / "src/shell/styles/mint-sign.woff2"
MINT_SIGN = 0x20A5
ADVANCE = 900
# Nunito's line box, so that a line holding the sign is no taller than its neighbours.
ASCENT, DESCENT = 1011, 353
ARCH_RADIUS = 160
SHOULDER = 320
FOOT = 60
STROKE_RADIUS = 68
SLASH_RADIUS = 42


def arc(centre: Point, radius: float, start: float, turn: float) -> list[Point]:
    """Points along an arc. Short straight pieces look round at any size that text reaches."""
    angles = [start + turn * step / 16 for step in range(17)]
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def stroke(start: Point, end: Point, radius: float) -> list[Point]:
    """A line with round ends. Every outline runs clockwise, so that overlaps fill."""
    left = math.atan2(end[1] - start[1], end[0] - start[0]) + math.pi / 2
    return arc(end, radius, left, -math.pi) + arc(start, radius, left + math.pi, -math.pi)


def arch(centre_x: float) -> list[Point]:
    centre = (centre_x, SHOULDER)
    outer = arc(centre, ARCH_RADIUS + STROKE_RADIUS, math.pi, -math.pi)
    return outer + arc(centre, ARCH_RADIUS - STROKE_RADIUS, 0, math.pi)


def outlines() -> list[list[Point]]:
    """A rounded m with a slash through it."""
    return [
        stroke((130, FOOT), (130, SHOULDER + ARCH_RADIUS), STROKE_RADIUS),
        stroke((450, FOOT), (450, SHOULDER), STROKE_RADIUS),
        stroke((770, FOOT), (770, SHOULDER), STROKE_RADIUS),
        arch(290),
        arch(610),
        stroke((265, -120), (635, 690), SLASH_RADIUS),
    ]


def main() -> None:
    pen = TTGlyphPen(None)
    for first, *rest in outlines():
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()

    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder([".notdef", "mint"])
    font.setupCharacterMap({MINT_SIGN: "mint"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "mint": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (ADVANCE, 0), "mint": (ADVANCE, 130 - STROKE_RADIUS)})
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    font.setupNameTable({"familyName": "Mint Sign", "styleName": "Regular"})
    font.setupOS2(usWinAscent=ASCENT, usWinDescent=DESCENT)
    font.setupPost()
    font.font.flavor = "woff2"
    font.save(OUTPUT)


if __name__ == "__main__":
    main()

# /// script
# dependencies = ["fonttools[woff]>=4.50,<5"]
# ///
"""Cut Nunito down to the letters and weights of our own text, which nearly halves it.

Run with `uv run frontend/tools/text_font.py`. Names with other letters use the full font.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

FRONTEND = Path(__file__).parents[1]
SOURCE = "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
OUTPUT = "src/shell/styles/nunito-text.woff2"
# The same as the `unicode-range` in fonts.css.
LETTERS = [*range(0x20, 0x7F), *map(ord, "\u00a0·×–—‘’“”…−")]
WEIGHTS = (600, 900)

font = TTFont(FRONTEND / SOURCE)
cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"]))
cutter.populate(unicodes=LETTERS)
cutter.subset(font)
instancer.instantiateVariableFont(font, {"wght": WEIGHTS}).save(FRONTEND / OUTPUT)

"""`newtown` with seeded dice, so that a test is dealt the same games each time: SEED COMMAND…"""

import sys
from random import Random

from chalicelib.core import chance
from chalicelib.local.cli import main

if __name__ == "__main__":
    chance.use(Random(sys.argv.pop(1)))
    main()

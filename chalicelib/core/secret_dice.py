import random

from chalicelib.core import parameters


def secret_dice(purpose: str, *about: object) -> random.Random:
    """Dice that always fall the same way for one question, and that only the server can roll."""
    return random.Random(parameters.sign(purpose, "/".join(map(str, about))))

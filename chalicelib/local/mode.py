from enum import Enum, auto


class Mode(Enum):
    """Who drives the clock of a local city."""

    LIVE = auto()
    TESTING = auto()
    DEMO = auto()

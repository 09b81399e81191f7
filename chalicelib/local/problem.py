"""The one exception that the commands show as a sentence instead of a traceback."""


class Problem(Exception):
    """Something that the person at the terminal can put right. The message says how."""

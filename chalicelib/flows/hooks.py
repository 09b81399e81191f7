"""Loads the task handlers that span features."""

from chalicelib.flows import settlement

__all__ = ["settlement"]

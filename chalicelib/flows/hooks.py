"""Loads the task handlers and listeners that span features."""

from chalicelib.flows import pursuits, settlement

__all__ = ["pursuits", "settlement"]

"""AWS, as far as the game needs it, inside this process."""

from chalicelib.local.cloud.cloud import LocalCloud

__all__ = ["LocalCloud"]

"""Billboard ads: the only part of the game that takes real money."""

"""The Arcade: credits for its four games, the records of play, and the prize counter."""

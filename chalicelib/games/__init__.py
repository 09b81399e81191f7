"""Real-time games, verified by replay, and what every kind of game shares."""

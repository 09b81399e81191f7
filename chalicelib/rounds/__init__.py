"""The hourly game: its clock, its ghosts and hunters, and its prize pool."""

"""Play styles: what a player mostly did in each game, and over all their games."""

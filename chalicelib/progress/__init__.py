"""What a player builds up over many games."""

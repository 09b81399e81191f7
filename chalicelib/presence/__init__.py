"""Who is in a place together, and what each of them is doing there."""

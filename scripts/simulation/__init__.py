"""Many players and every fault, against the real app, repeatable from a seed."""

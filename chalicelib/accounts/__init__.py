"""Who a player is: signing up, signing in, and getting back in."""

"""Board and card games, against the computer, by turns on one phone, or online."""

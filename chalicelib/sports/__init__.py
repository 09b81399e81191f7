"""Matches on a fixed schedule, with tickets and pari-mutuel bets."""

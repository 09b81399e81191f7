"""Badges: earned once, from activities, and worth no mint."""

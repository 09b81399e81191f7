"""Counting activities towards a target: what badges, quest steps and play styles share."""

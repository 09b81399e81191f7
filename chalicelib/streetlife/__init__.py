"""Spare Change online: verified lives, their boards, and what players leave for each other."""

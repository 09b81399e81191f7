"""Interviews, shifts, wages and skills."""

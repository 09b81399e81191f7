"""`newtown serve --demo`: scripted players, and a clock that skips the waiting."""

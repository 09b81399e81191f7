"""The computer players. Each module has a `choose`, which is given only a seat's view."""

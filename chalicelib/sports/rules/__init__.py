"""The schedule, the four simulations and the pot, with no I/O beyond reading their content."""

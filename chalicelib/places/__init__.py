"""Going into places and taking rides, and what that costs."""

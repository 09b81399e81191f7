"""Players' houses: designing one, and which of them stand in each town."""

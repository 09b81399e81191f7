"""What every feature needs to keep the town civil: operators, reports, words and privacy."""

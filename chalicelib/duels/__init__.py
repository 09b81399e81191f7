"""A hunter challenges a ghost to rock, paper, scissors."""

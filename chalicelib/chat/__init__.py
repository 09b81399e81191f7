"""Each round's chat: the City room, a room for each place, and private messages."""

"""Players among each other: avatars, friends, blocks, hugs and gifts received."""

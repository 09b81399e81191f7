"""Side quests, checked against activities, and the special moves that they earn."""

"""The pure rules of each table game."""

"""What each round's town is called and what stands where."""

"""World events: things to watch during a hunt, some with mint to grab."""

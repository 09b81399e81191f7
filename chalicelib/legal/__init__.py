"""What the privacy, terms and 18+ pages say about this town and its operator."""

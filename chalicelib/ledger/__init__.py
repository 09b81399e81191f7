"""The books. Nothing outside this package changes a balance."""

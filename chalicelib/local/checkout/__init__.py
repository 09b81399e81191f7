"""The test checkout: a stand-in for Stripe that moves no money."""

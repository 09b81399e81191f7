"""Each function is named for a `Deed`, and takes the `Doer` and a `Wish`."""

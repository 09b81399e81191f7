"""One module for each `newtown` command."""

import os

# Each needs the package registries and builds the client from nothing.
collect_ignore = [] if os.environ.get("NEWTOWN_FULL") else ["test_installs.py"]

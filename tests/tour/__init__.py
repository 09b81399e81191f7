"""An evening in a small town that uses every route and stores every kind of item.

The fuzzer starts from its requests, and a release keeps the data folder that it leaves.
"""

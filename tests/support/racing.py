import threading
from concurrent.futures import ThreadPoolExecutor


def at_once(*actions):
    """Run each action on a thread of its own, all released together, and return their results."""
    start = threading.Barrier(len(actions))

    def run(action):
        start.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))

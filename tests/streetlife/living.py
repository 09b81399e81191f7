from tests.support import node


def lived(seed, pilot=None, skips=False):
    """`{moves, summary}` from Node. With no pilot, the life is a short one that ends in death."""
    return node.ask("live-lives", seed=seed, pilot=pilot, skips=skips)


def begin(client, name=None, device="phone", **more):
    return client.post("/api/street/lives", {"name": name, "device": device, **more})


def finish(client, begun, moves):
    client.town.wait(seconds=len(moves) // 30)
    return client.post(f"/api/street/lives/{begun['id']}/finish", {"moves": moves})


def live(client, name=None, pilot=None, **start):
    """A whole life, and the story that the server makes of it."""
    begun = begin(client, name, **start).ok
    return finish(client, begun, lived(begun["seed"], pilot)["moves"]).ok


def public(town, path):
    return town.visitor.get(f"/api/public/street/{path}").ok

"""Answering an interview as a player would: with the town's sign and its directory."""

from chalicelib.town import layout


def kind_and_truth(town, workplace, text, option):
    lots = layout.directory(town["round"], town["tiles"])
    here = layout.lot_at(town["round"], workplace["tile"])
    mentioned = [lot for lot in lots if lot.name in text]
    named = max(mentioned, key=lambda lot: len(lot.name), default=here)
    offered = [lot for lot in lots if lot.name == option]
    has_street = any(lot.address.endswith(f" {option}") for lot in lots)
    streets = [lot.address.split()[1:] for lot in offered]
    walks = [abs(lot.x - here.x) + abs(lot.z - here.z) for lot in offered]
    checks = {
        "What is this town": option == town["name"],
        "Which country": option == town["country"],
        "Which of these streets": has_street,
        "Three of these": not has_street,
        "A customer": option == here.address,
        "We have a parcel": option == named.address,
        "What stands at": any(text.endswith(f"at {lot.address}?") for lot in offered),
        "Which street": named.address.endswith(f" {option}"),
        "What kind": option == named.label,
        "It is lunchtime": any(lot.kind == "restaurant" for lot in offered),
        "Which of these is on": here.address.split()[1:] in streets,
        "Which of these is the": any(walk < 7 for walk in walks),
    }
    return next((start, holds) for start, holds in checks.items() if text.startswith(start))


def right_option(town, workplace, text, options):
    truths = [kind_and_truth(town, workplace, text, option)[1] for option in options]
    assert truths.count(True) == 1, (text, options)
    return truths.index(True)

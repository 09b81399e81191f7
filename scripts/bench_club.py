"""Count the draw calls of a club as it fills. Exits 1 if a full one takes more than 150."""

from interior_sheet import showroom

FULL_ROOM = 50
MOST_CALLS = 150

if __name__ == "__main__":
    with showroom() as page:
        frames = {
            players: page.evaluate(f"measureClub({players})") for players in (1, 25, FULL_ROOM)
        }
    for players, frame in frames.items():
        print(
            f"{players:>2} players: {frame['calls']} draw calls, {frame['triangles']:,} triangles"
        )
    share = frames[FULL_ROOM]["calls"] / MOST_CALLS
    print(f"A full club takes {share:.0%} of the {MOST_CALLS} calls allowed.")
    raise SystemExit(share > 1)

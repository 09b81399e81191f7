"""Plays the whole game under faults, checks the books as it goes, and exits with 1 if they slip."""

import gc
import random
import sys
from contextlib import ExitStack
from typing import Annotated

import typer
from simulation import experts, report
from simulation.advertiser import Advertiser
from simulation.browser import Network
from simulation.bugs import PLANTERS, Bug
from simulation.crowd import Crowd
from simulation.hosting import Hosting
from simulation.referee import Referee
from simulation.scheduler import Scheduler
from simulation.town import START, Town
from simulation.violation import Violation


def main(
    seed: Annotated[int, typer.Option(help="The same seed repeats the same run.")] = 1,
    actions: Annotated[int, typer.Option(min=1, help="Play whole evenings up to this.")] = 3000,
    players: Annotated[int, typer.Option(min=4, max=500)] = 16,
    plant: Annotated[Bug | None, typer.Option(help="A bug for the run to catch.")] = None,
) -> None:
    # The table only grows, and walking it for garbage would slow a long run more and more.
    gc.set_threshold(50_000, 50, 1000)
    dice, scheduler = random.Random(seed), Scheduler(START)
    hosting = Hosting(scheduler, dice)
    network = Network(scheduler, hosting, dice)
    referee, advertiser = Referee(hosting.cloud.database), Advertiser(network)

    def show_progress() -> None:
        print(f"{network.traffic.actions:,} actions", end="\r", file=sys.stderr)

    with ExitStack() as stack:
        stack.enter_context(hosting.running())
        stack.enter_context(advertiser.standing_in_for_stripe())
        if plant:
            stack.enter_context(PLANTERS[plant]())
        town = Town(Crowd(network, stack.enter_context(experts.hired())), referee, advertiser)
        try:
            scheduler.run(lambda: town.play(players, actions, show_progress))
        except Violation as violation:
            print(f"Broken after {network.traffic.actions:,} actions of seed {seed}.\n{violation}")
            if violation.__cause__:
                sys.excepthook(Violation, violation, violation.__traceback__)
            raise typer.Exit(1) from None
    print(report.describe(network, referee, town.rounds))


if __name__ == "__main__":
    typer.run(main)

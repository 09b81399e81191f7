"""Plays 30 days of casual, keen and colluding players, prints the findings, and plots them."""

from pathlib import Path
from statistics import mean, median
from typing import Annotated

import typer
from economy_model import CASUAL, COLLUDER, FALL_GUY, FARMHAND, KEEN, Month, most_in_a_day, new_town
from matplotlib.figure import Figure

from chalicelib.ledger.accounts import written

DAYS = 30
PEOPLE = (CASUAL, KEEN, COLLUDER)


def gini(holdings: list[int]) -> float:
    ranked = sorted(holdings)
    weighted = sum(place * amount for place, amount in enumerate(ranked, start=1))
    return (2 * weighted / sum(ranked) - len(ranked) - 1) / len(ranked)


def report(month: Month) -> None:
    created, held = month.created.total(), sum(player.mint for player in month.players) + month.pool
    if created - month.burned != held:
        raise SystemExit(f"The model leaks: {created} - {month.burned} is not {held}")
    print(f"Created {written(created)}, burned {written(month.burned)}, held {written(held)}")
    for source, amount in month.created.most_common():
        print(f"  {source:16}{amount / created:6.1%}")

    returns = month.ghost_returns
    ahead = sum(net > 0 for net in returns) / len(returns)
    print(
        f"{len(returns):,} stakes: mean return {written(round(mean(returns)))}, {ahead:.0%} ahead"
    )
    for habits in PEOPLE:
        group = [player for player in month.players if player.habits is habits]
        mint, level = median(p.mint for p in group), median(p.income.level for p in group)
        print(f"The median {habits.name} player holds {written(round(mint))} at level {level:.0f}")
    print(f"Gini of mint held: {gini([p.mint for p in month.players if not p.owner]):.2f}")
    for habits in (FALL_GUY, FARMHAND):
        handed = mean(p.handed_over for p in month.players if p.habits is habits)
        print(f"A {habits.name} yields {written(round(handed / DAYS))} a day")

    most = most_in_a_day()
    print(f"One account creates at most {written(sum(most.values()))} a day:")
    print("  " + ", ".join(f"{source} {written(amount)}" for source, amount in most.items()))


def plot(month: Month, out: Path) -> None:
    figure = Figure(figsize=(14, 4.4), layout="constrained")
    supply, ghosting, wealth = figure.subplots(1, 3)
    days = range(1, DAYS + 1)
    sources = [source for source, _ in month.created.most_common()]
    layers = [[day[source] / 100 for day in month.created_by_day] for source in sources]
    supply.stackplot(days, layers, labels=sources)
    supply.plot(days, [burned / 100 for burned in month.burned_by_day], "k--", label="burned")
    supply.set(title="Mint created so far, by source", xlabel="Day")
    supply.legend(loc="upper left", fontsize="small")

    ghosting.hist([net / 100 for net in month.ghost_returns], bins=40)
    ghosting.set(title="Return on a stake", xlabel="Mint gained or lost", ylabel="Stakes")

    held = [[p.mint / 100 for p in month.players if p.habits is habits] for habits in PEOPLE]
    wealth.boxplot(held, tick_labels=[habits.name for habits in PEOPLE])
    wealth.set(title=f"Mint held on day {DAYS}")
    figure.savefig(out, dpi=90)


def main(
    seed: int = 1,
    out: Annotated[Path, typer.Option(help="Where the plots go")] = Path(
        "docs/images/economy.webp"
    ),
) -> None:
    month = new_town(seed)
    month.play(DAYS)
    report(month)
    plot(month, out)


if __name__ == "__main__":
    typer.run(main)

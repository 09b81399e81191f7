"""The daily job that pays passive income to players who have not been online.

The ledger lists each purse that holds less than its allowance in a shard of the index. A task
pays one page of a shard and leaves the task for the next in the same transaction, so the job
resumes wherever it stopped. A purse remembers what it was paid up to, so nothing pays twice.
"""

from chalicelib.core import table, tasks
from chalicelib.core.items import SHARDS
from chalicelib.core.work import Work, transact
from chalicelib.ledger import service as ledger
from chalicelib.ledger.models import Purse

# A payment takes three of a transaction's hundred items.
PURSES_A_TASK = 25


class PayPassiveIncome(tasks.Task):
    shard: int
    after: str = "-"


def start_paying() -> None:
    def decide(work: Work) -> None:
        for shard in range(SHARDS):
            tasks.later(work, PayPassiveIncome(shard=shard))

    transact(decide)


@tasks.handler
def pay_page(work: Work, task: PayPassiveIncome) -> None:
    listed = _listed_after(task)
    # The index lags, so it only says whom to visit. The purses themselves decide.
    player_ids = [purse_key.rpartition("/")[2] for purse_key in listed]
    work.want(*map(Purse.of, player_ids))
    for player_id in player_ids:
        ledger.collect_income(work, player_id)
    if len(listed) == PURSES_A_TASK:
        tasks.later(work, task.but(after=listed[-1]))


def _listed_after(task: PayPassiveIncome) -> list[str]:
    # Not a start key: the purse that ended the last page may since have left the index.
    reply = table.call(
        "query",
        TableName=table.name(),
        IndexName="by_rank",
        KeyConditionExpression="rank_pk = :shard AND rank_sk > :after",
        ExpressionAttributeValues={
            ":shard": {"S": f"earning#{task.shard}"},
            ":after": {"S": task.after},
        },
        Limit=PURSES_A_TASK,
    )
    return [raw["rank_sk"]["S"] for raw in reply["Items"]]

from aws_lambda_powertools.metrics import MetricUnit

from chalicelib.core import clock, table, tasks
from chalicelib.core.schedule import every_minute
from chalicelib.core.telemetry import measure
from chalicelib.rounds import rules, timers
from chalicelib.rounds.models import OpenRound


@every_minute
def keep_time() -> None:
    now = clock.now()
    try:
        timers.ensure_open(clock.round_at(now))
        timers.ensure_open(clock.round_at(now) + 1)
    finally:
        tasks.sweep()
    for oldest in table.page(OpenRound, OpenRound.PARTITION, limit=1).items:
        late = max(now - rules.ends_at(oldest.round), 0)
        measure("SettlementLateSeconds", late, MetricUnit.Seconds)

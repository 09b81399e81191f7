"""Structured logs and CloudWatch metrics."""

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

from chalicelib.core import environment

NAMESPACE = "Newtown"

logger = Logger(service="newtown")


def measure(name: str, value: float = 1, unit: MetricUnit = MetricUnit.Count) -> None:
    # Powertools' shared Metrics object is not safe between threads.
    metrics = EphemeralMetrics(namespace=NAMESPACE, service="newtown")
    metrics.add_dimension("stage", environment.value("STAGE"))
    metrics.add_metric(name, unit, value)
    metrics.flush_metrics()

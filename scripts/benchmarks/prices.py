"""AWS list prices in dollars: us-east-1 and CloudFront's North America, with no free tier.

docs/performance.md says when they were read, and what the quantities below assume.
"""

from dataclasses import dataclass

from benchmarks.usage import Usage

MILLION = 1_000_000
GIGABYTE = 2**30

_LAMBDA_MEGABYTES = 1024
# Lambda gives a whole processor at this size, and a share of one below it.
_WHOLE_PROCESSOR_MEGABYTES = 1769
_WAIT_SECONDS_A_CALL = 0.015
# Lambda's own START, END and REPORT lines. The app logs only failures.
_LOG_BYTES_A_CALL = 400
# Each of CloudFront's regional caches asks Origin Shield by itself.
_REGIONAL_CACHES = 13
# Send, receive and delete, none in a batch.
_REQUESTS_A_MESSAGE = 3
# Five idle pollers, each of which asks every 20 seconds.
_IDLE_QUEUE_REQUESTS = 5 * 180
# Alarms, metrics and a dashboard, rounded well up.
_MONITORING_A_MONTH = 10
_HOURS_A_MONTH = 730


@dataclass(frozen=True)
class Line:
    name: str
    quantity: float
    price: float

    @property
    def dollars(self) -> float:
        return self.quantity * self.price


def lambda_seconds(usage: Usage) -> float:
    computing = usage.processor_seconds * _WHOLE_PROCESSOR_MEGABYTES / _LAMBDA_MEGABYTES
    return computing + usage.aws_calls * _WAIT_SECONDS_A_CALL


def bill(by_name: dict[str, Usage], online: int) -> list[Line]:
    """For one hour."""
    total = sum(by_name.values(), Usage())
    shielded = sum(
        min(usage.cached_requests, usage.lambda_calls * _REGIONAL_CACHES)
        for usage in by_name.values()
    )
    queue_requests = total.queue_messages * _REQUESTS_A_MESSAGE + _IDLE_QUEUE_REQUESTS
    gigabyte_seconds = lambda_seconds(total) * _LAMBDA_MEGABYTES / 1024
    return [
        Line("CloudFront requests", total.edge_requests, 1.00 / MILLION),
        Line("CloudFront GB", total.edge_bytes / GIGABYTE, 0.085),
        Line("Origin Shield requests", shielded, 0.75 / MILLION),
        Line("REST API requests", total.api_requests, 3.50 / MILLION),
        Line("WebSocket messages", total.socket_messages, 1.00 / MILLION),
        Line("WebSocket minutes", online * 60, 0.25 / MILLION),
        Line("Lambda calls", total.lambda_calls, 0.20 / MILLION),
        Line("Lambda GB-seconds, arm64", gigabyte_seconds, 0.0000133334),
        Line("DynamoDB write units", total.write_units, 0.625 / MILLION),
        Line("DynamoDB read units", total.read_units, 0.125 / MILLION),
        Line("SQS requests", queue_requests, 0.40 / MILLION),
        Line("S3 writes", total.files_written, 5.00 / MILLION),
        Line("Log GB", total.lambda_calls * _LOG_BYTES_A_CALL / GIGABYTE, 0.50),
        Line("Monitoring hours", 1, _MONITORING_A_MONTH / _HOURS_A_MONTH),
    ]

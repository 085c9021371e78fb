"""What `/metrics` reports. docs/operations.md says what each one means."""

from collections.abc import Iterable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

UPDATES = Counter("edbot_updates", "Updates from Telegram", ["outcome"], registry=REGISTRY)
TOAST_SECONDS = Histogram(
    "edbot_toast_seconds", "From a tap's arrival to its toast", buckets=_SECONDS, registry=REGISTRY
)
COMMIT_SECONDS = Histogram(
    "edbot_commit_seconds", "Length of a write transaction", buckets=_SECONDS, registry=REGISTRY
)
COMMIT_FAILURES = Counter("edbot_commit_failures", "Commits that failed", registry=REGISTRY)
BACKLOG = Gauge("edbot_backlog", "Commands waiting for the writer", registry=REGISTRY)
WRITES = Counter("edbot_writes", "Sends, edits and deletes", ["outcome"], registry=REGISTRY)
PLAIN_TEXTS = Counter("edbot_plain_texts", "Messages whose markup was refused", registry=REGISTRY)
WRITE_DELAY_SECONDS = Histogram(
    "edbot_write_delay_seconds",
    "How long a chat waited beyond its own allowance",
    buckets=_SECONDS,
    registry=REGISTRY,
)
JOB_FAILURES = Counter("edbot_job_failures", "Failures of side jobs", ["job"], registry=REGISTRY)
LEADER = Gauge("edbot_leader", "1 if this process sends and fires timers", registry=REGISTRY)
SMS_SEGMENTS = Counter("edbot_sms_segments", "SMS segments sent", ["way"], registry=REGISTRY)


def start_at_zero(counter: Counter, labels: Iterable[str]) -> None:
    """Or an alert on its increase would miss the first event."""
    for label in labels:
        counter.labels(label)

"""Summaries of timings, which are given in seconds."""

import statistics


def percentile(seconds: list[float], rank: int) -> float:
    """In milliseconds."""
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[rank - 1]


def spread(seconds: list[float]) -> str:
    return (
        f"median {percentile(seconds, 50):.1f} ms, p99 {percentile(seconds, 99):.1f} ms (n={len(seconds):,})"
    )


def mean(seconds: list[float]) -> str:
    """With its 95% interval."""
    half_width = 1.96 * statistics.stdev(seconds) / len(seconds) ** 0.5
    return f"{1000 * statistics.mean(seconds):.2f} ± {1000 * half_width:.2f} ms (n={len(seconds):,})"

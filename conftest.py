"""Skipped tests are reported plainly, and in CI they fail, so that a missing tool can't hide a fault."""

import os

import pytest


def fail_if_skipped_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skipped tests. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped_in_ci((yield))


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if any(report.nodeid.startswith("tests/browser") for report in skipped):
        terminalreporter.write_line("The browser tests were skipped: see the reason above.", yellow=True)

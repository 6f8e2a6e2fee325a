"""A pytest plugin for the make targets: a skipped browser or host test fails the run."""

import pytest

MUST_RUN = ("tests/browser", "tests/platforms")


def refuse_skip(report):
    if report.skipped and report.nodeid.startswith(MUST_RUN):
        report.outcome = "failed"
        report.longrepr = f"This test may not be skipped: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return refuse_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return refuse_skip((yield))

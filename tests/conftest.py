import gc
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# By default, a tenth of the suite's time goes to sweeping all the libraries that it has imported.
gc.set_threshold(50_000)


def _failed_if_skipped(report):
    """With SIEGEKIT_NO_SKIPS=1, as in CI, a missing extra or browser cannot hide a test."""
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("SIEGEKIT_NO_SKIPS") == "1":
        report.outcome, report.longrepr = "failed", f"SIEGEKIT_NO_SKIPS=1 forbids this. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _failed_if_skipped((yield))

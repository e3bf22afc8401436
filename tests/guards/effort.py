"""`SKULLERY_FUZZ=50` makes the searches for faults here 50 times as long, and unseeded."""

import os
import sys
import time
from contextlib import contextmanager

from hypothesis import HealthCheck, Phase, settings

EFFORT = int(os.environ.get("SKULLERY_FUZZ", "1"))
IS_LONG = EFFORT > 1

# For one small input. Both are far above what any needs, first imports included.
MOST_PROCESSOR_SECONDS = 10
MOST_GROWTH_MB = 500


def _peak_mb():
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024 ** (2 if sys.platform == "darwin" else 1)


@contextmanager
def within_bounds():
    began, peak = time.process_time(), _peak_mb()
    yield
    assert time.process_time() - began < MOST_PROCESSOR_SECONDS
    assert _peak_mb() - peak < MOST_GROWTH_MB


def examples(count):
    return settings(
        max_examples=max(1, int(count * EFFORT)),
        derandomize=not IS_LONG,
        deadline=None,
        database=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )

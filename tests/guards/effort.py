"""`SKULLERY_FUZZ=50` makes the searches for faults here 50 times as long, and unseeded."""

import os

from hypothesis import HealthCheck, Phase, settings

EFFORT = int(os.environ.get("SKULLERY_FUZZ", "1"))
IS_LONG = EFFORT > 1


def examples(count):
    return settings(
        max_examples=max(1, int(count * EFFORT)),
        derandomize=not IS_LONG,
        deadline=None,
        database=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )

"""Jobs that solver.py runs in a fresh process. Each prints its result as JSON."""

import json
import resource
import sys
import time

from redpeg import Rules, View


def first_hint():
    """The CPU of this process and the compiler's, up to the point where a server would answer."""
    from redpeg.coach import hint
    from redpeg.solver import warmup

    rules = Rules()
    warmup.warm_up(rules)
    hint(View(rules))
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def no_touching(positions):
    """The seconds and the layouts for each, and then the peak memory in bytes."""
    from redpeg.records import read_shots
    from redpeg.solver import odds, scanning
    from redpeg.solver.warmup import warm_up

    warm_up()
    results = []
    for position in positions:
        rules, times = Rules.from_dict(position["rules"]), []
        reports = read_shots("\n".join(f"{square} miss" for square in position["misses"]), rules)
        for _ in range(3):
            scanning.remembered.clear()
            began = time.process_time()
            layouts = odds(rules, reports).layouts
            times.append(time.process_time() - began)
        results.append((min(times), layouts))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return results, peak * (1 if sys.platform == "darwin" else 1024)


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*json.loads(sys.argv[2]))))

"""`stopwatch.py FILE COMMAND...` runs the command, and writes its seconds and peak bytes of memory to the file.

It is a process of its own because a child's peak memory starts at its parent's, and the benchmark holds a whole world.
"""

import os
import sys
import time

report, *command = sys.argv[1:]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
seconds = time.perf_counter() - start
with open(report, "w") as file:  # noqa: PTH123 - importing pathlib would raise the floor under every reading
    print(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024), file=file)
sys.exit(os.waitstatus_to_exitcode(status))

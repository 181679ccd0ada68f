"""The results, as Markdown."""

import os
import platform
import subprocess


def render(results, latencies):
    """`results` is {board: {side: measurement}}."""
    header = ["Board", "Run by", "API requests", "git requests", "Points", "kB", "Peak MB"]
    header += [f"Wall at {latency} ms" for latency in latencies]
    rows = [header, ["---"] * 2 + ["---:"] * (len(header) - 2)]
    for board, sides in results.items():
        for place, (side, measured) in enumerate(sides.items()):
            counts = (measured.api_requests, measured.git_requests, measured.points)
            sizes = (f"{measured.bytes / 1e3:,.1f}", f"{measured.memory / 1e6:.0f}")
            times = (_time(measured, sides.get("baseline"), latency) for latency in latencies)
            rows.append(["" if place else board, side, *(f"{count:,}" for count in counts), *sizes, *times])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _time(measured, baseline, latency):
    seconds = measured.seconds[latency]
    if baseline is None or baseline is measured:
        return f"{seconds:.2f} s"
    return f"{seconds:.2f} s ({baseline.seconds[latency] / seconds:.1f}x)"


def method(runs):
    """`runs` is the number of timed runs, by side."""
    programs = ["git", *["gh"] * ("baseline" in runs)]
    versions = [_version(program) for program in programs]
    return (
        "Against the fake GitHub on loopback. Wall time includes process start, and is the median of the timed runs "
        f"({', '.join(f'{side}: {count}' for side, count in runs.items())}) after one to warm up; in brackets is the "
        "baseline's time divided by it. kB counts request and reply bodies, with JSON uncompressed. Peak MB is the "
        f"largest single process. {platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, {', '.join(versions)}."
    )


def _version(program):
    environment = {"PATH": os.environ["PATH"], "GH_NO_UPDATE_NOTIFIER": "1", "GH_TELEMETRY": "false"}
    words = subprocess.run([program, "--version"], env=environment, capture_output=True, text=True).stdout.split()
    return f"{program} {words[2]}"

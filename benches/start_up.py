"""Times start-up, and measures memory and idle work, for each window program in the arguments.

It needs Linux, an X display and xdotool. eframe shows its window once the first frame is drawn.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 15


def processor_ticks(pid: int) -> int:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()
    return int(fields[11]) + int(fields[12])


def measure(command: list[str], idle_seconds: float) -> tuple[float, float, int]:
    """Milliseconds to the first frame, megabytes resident, and processor ticks while idle."""
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        with subprocess.Popen(command, env=os.environ | {"HITLAB_HOME": home}) as program:
            search = ["xdotool", "search", "--onlyvisible", "--pid", str(program.pid)]
            while subprocess.run(search, capture_output=True).returncode != 0:
                if program.poll() is not None:
                    sys.exit(f"{command[0]} opened no window")
            shown = time.perf_counter() - start
            time.sleep(1)
            pages = int(Path(f"/proc/{program.pid}/statm").read_text().split()[1])
            before = processor_ticks(program.pid)
            time.sleep(idle_seconds)
            ticks = processor_ticks(program.pid) - before
            program.terminate()
    return shown * 1e3, pages * os.sysconf("SC_PAGE_SIZE") / 1e6, ticks


def main() -> None:
    print("| Program | First frame (ms) | Memory (MB) | Processor ticks in 5 idle seconds |\n| --- | --- | --- | --- |")
    commands = [argument.split() for argument in sys.argv[1:]]
    rounds = [[measure(command, 0) for command in commands] for _ in range(RUNS)]
    for command, runs in zip(commands, zip(*rounds)):
        shown, memory, _ = map(statistics.median, zip(*runs))
        name = " ".join([Path(command[0]).name, *command[1:]])
        print(f"| `{name}` | {shown:.0f} | {memory:.0f} | {measure(command, 5)[2]} |")


if __name__ == "__main__":
    main()

"""Measures the workbench in headless Chromium. From tests/: python3 -m workbench.measure

First the time from an edit to the frame that has its first estimate, at each game's usual trials.
Then the server's and the page's memory while a slider is dragged for a minute.
"""
import os
import statistics
import tempfile

from chromium import chromium
from workbench.page import Page
from workbench.serving import Server

EDITS = 20
SLIDERS = {
    "firefight": "sides.army.figures.privates.rep",
    "dog-soldiers": "squad.terry.rep",
    "campaign": "band.leader.rep",
    "tabletop": "sides.army.figures.private.rep",
    "factions": "sides.blue.models.scavver.count",
}
# Each edit comes while the run for the last may still be playing.
EDIT = """
const [slider, value] = arguments, began = performance.now();
slider.value = value;
slider.dispatchEvent(new Event("input"));
do await new Promise(requestAnimationFrame);
while (document.querySelector("#headline [data-state=stale]"));
await new Promise((resolve) => setTimeout(resolve)); // that frame has been painted
return performance.now() - began;
"""
DRAG = """
const [slider, seconds] = arguments, end = performance.now() + 1000 * seconds;
let moves = 0;
for (; performance.now() < end; await new Promise(requestAnimationFrame)) {
  slider.value = 1 + moves++ % 99;
  slider.dispatchEvent(new Event("input"));
}
return moves;
"""


def cpu_seconds(page):
    """Of the page's main thread, and of the server."""
    metrics = page.driver.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
    with open(f"/proc/{page.server.process.pid}/stat") as stat:
        ticks = sum(map(int, stat.read().rsplit(")", 1)[1].split()[11:13]))
    own = next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")
    return own, ticks / os.sysconf("SC_CLK_TCK")


def measure_edits(page, name):
    slider = page.field(SLIDERS[name], "[type=range]")
    page.driver.execute_cdp_cmd("Performance.enable", {})
    before = cpu_seconds(page)
    times = [page.run(EDIT, slider, 1 + edit % 2) for edit in range(EDITS)]
    own, server = (1000 * (b - a) / EDITS for a, b in zip(before, cpu_seconds(page)))
    print(
        f"{name}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms.",
        f"CPU for each edit: page {own:.0f} ms, server {server:.0f} ms",
    )


def measure_drag(page):
    slider, moves = page.field("sides.army.cover", "[type=range]"), 0
    for seconds in range(15, 61, 15):
        moves += page.run(DRAG, slider, 15)
        last = page.run(EDIT, slider, 100)
        page.driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
        heap = page.driver.execute_cdp_cmd("Runtime.getHeapUsage", {})["usedSize"]
        nodes = page.driver.execute_cdp_cmd("Memory.getDOMCounters", {})["nodes"]
        print(
            f"{seconds} s, {moves} moves: server {page.server.status_of('VmRSS') / 1024:.1f} MiB",
            f"and {page.server.status_of('Threads')} threads, page {heap / 2**20:.1f} MiB",
            f"and {nodes} nodes, estimate {last:.0f} ms after the last move",
        )


def main():
    with chromium() as driver, tempfile.TemporaryDirectory() as folder:
        page = Page(driver)
        for name in SLIDERS:
            with Server(folder, name, threads=len(os.sched_getaffinity(0))) as server:
                page.visit(server, trials="", waits=False)
                measure_edits(page, name)
                if name == "firefight":
                    measure_drag(page)
    print(f"load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()

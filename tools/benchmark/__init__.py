"""Every speed and memory figure in one run."""

from importlib import import_module

PARTS = {
    "start": "tools.benchmark.launch:start_up",
    "idle": "tools.benchmark.launch:idle",
    "frames": "tools.benchmark.frames:measure",
    "memory": "tools.benchmark.window:memory",
    "history": "tools.benchmark.window:history",
    "long": "tools.benchmark.window:long_match",
    "solver": "tools.benchmark.solver:measure",
    "bots": "tools.bots.speed:measure",
}


def measure(part):
    module, function = PARTS[part].split(":")
    return getattr(import_module(module), function)()

"""JSON files as editors save them, and as accidents leave them."""

import json


def _pretty(content):
    return json.dumps(content, indent="\t", ensure_ascii=False, sort_keys=True) + "\n"


AS_EDITORS_SAVE = {
    "reformatted": lambda content: _pretty(content).encode(),
    "escaped": lambda content: json.dumps(content).encode(),
    "crlf and bom": lambda content: _pretty(content).replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda content: _pretty(content).encode("utf-16"),
}
ODD_VALUES = (None, True, -1, 0, 7, 1e308, 10**40, float("nan"), "", "x" * 999, "\ud800", [], {})


def mangled(data, rng):
    """With some bytes changed, or as sound JSON with one odd value."""
    if rng.random() < 0.4:
        start = rng.randrange(len(data))
        return data[:start] + rng.randbytes(rng.randrange(3)) + data[start + rng.randrange(9) :]
    content = holder = json.loads(data)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and rng.random() < 0.85):
            holder[key] = rng.choice(ODD_VALUES)
            return json.dumps(content).encode()
        holder = holder[key]

"""Start the game from a checkout: `python main.py`, or `uv run main.py`."""

import sys

from game.cli.main import main

if __name__ == "__main__":
    sys.exit(main())

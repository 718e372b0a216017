"""Writes the left half of each view of the room, in each colour and at each height."""

import numpy as np
from PIL import Image

from tools.project import ROOT
from tools.room.painting import SCHEMES, Room
from tools.room.places import PLACES, views
from tools.room.sheet import HEIGHT, WIDTH, Field

FOLDER = ROOT / "assets" / "rooms"
QUALITY_BY_HEIGHT = {1080: 92, 2160: 82}


def save(name: str, painting: Field) -> None:
    image = Image.fromarray(np.clip(painting + 0.5, 0, 255).astype(np.uint8))
    for height, quality in QUALITY_BY_HEIGHT.items():
        sized = image.resize((height * WIDTH // HEIGHT, height), Image.Resampling.LANCZOS)
        # JPEG decodes several times faster than WebP or PNG.
        sized.save(FOLDER / f"{name}-{height}.jpg", quality=quality, subsampling=0, optimize=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    room = Room()
    for colour, scheme in SCHEMES.items():
        save(f"table-{colour}", room.table(scheme))
        save(f"backdrop-{colour}", room.backdrop(scheme))
    for name, place in PLACES.items():
        table, backdrop = views(room, place)
        save(f"table-{name}", table)
        save(f"backdrop-{name}", backdrop)


if __name__ == "__main__":
    main()

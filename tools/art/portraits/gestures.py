"""A hand and its forearm. Each sleeve ends on an arc of the portrait's circle."""

from tools.art.palette import darker, lighter
from tools.art.svg import line, shape


def at_chin(skin: str, cloth: str) -> str:
    return (
        _flesh("M73 104L78 120L93 116L86 100Z", skin)
        + _sleeve("M75 114L91 109L97 118.8A64 64 0 0 1 78 126.4Z", cloth)
        + _finger("M83 95Q86 88 86 79", skin)
        + _flesh("M69 92Q78 88 86 91Q91 98 86 106Q78 111 71 106Z", skin)
        + _finger("M76 103L68 103.5", skin)
        + _finger("M76 98L65.5 98.5", skin)
        + _finger("M77 93L65 93", skin)
    )


def thumb_up(skin: str, cloth: str) -> str:
    return (
        _sleeve("M17 97L33 101L32 119.4A64 64 0 0 1 14 103.9Z", cloth)
        + _flesh("M17 88Q21 83 22 74C23 68 30 69 29.5 76L28.5 83H34V103Q22 105 17 99Z", skin)
        + "".join(
            _finger(f"M30 {y}H{end}", skin) for y, end in ((101, 35), (96, 37), (91, 38), (86, 37))
        )
    )


def at_brow(skin: str, cloth: str) -> str:
    fingers = ("M33 36L48 26", "M35 39L54 28.5", "M37 42L57 33", "M38 45L55 39")
    return (
        _flesh("M23 52L13 88L29 94L34 55Z", skin)
        + _sleeve("M14 77L32 81L29 117.5A64 64 0 0 1 9 96.7Z", cloth)
        + "".join(_finger(finger, skin) for finger in fingers)
        + shape("M23.5 53Q24 40 32 34L41 35L43 45Q38 50 33.3 56Z", _lit(skin))
        + line("M23 52Q24 40 32 33.5M34 55Q37 50 42 46.5", _edge(skin), 1)
    )


def at_cheek(skin: str, cloth: str) -> str:
    fingers = ("M33 82L31.5 69", "M37 81L35.5 65", "M41 82L40 67", "M45 84L44.5 73")
    return (
        _flesh("M36 95L31 113L45 117L48 96Z", skin)
        + _sleeve("M31 106L48 110L46 125.4A64 64 0 0 1 27 116.2Z", cloth)
        + "".join(_finger(finger, skin) for finger in fingers)
        + shape("M30.7 80L47 81Q51 90 47.3 98L36 97Q31 90 30.7 80Z", _lit(skin))
        + line("M30.3 80Q31 90 35.7 96M47.5 81Q51 90 48 97", _edge(skin), 1)
    )


def _lit(skin: str) -> str:
    """A hand is lighter than the face, and outlined, so that it stands out in front of it."""
    return lighter(skin, 0.1)


def _edge(skin: str) -> str:
    return darker(skin, 0.38)


def _flesh(path: str, skin: str) -> str:
    return shape(path, _lit(skin), _edge(skin))


def _finger(path: str, skin: str) -> str:
    return line(path, _edge(skin), 6.4) + line(path, _lit(skin), 4.4)


def _sleeve(path: str, cloth: str) -> str:
    return shape(path, darker(cloth, 0.16))

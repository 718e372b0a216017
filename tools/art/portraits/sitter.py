"""A person described once, and posed in any mood."""

from dataclasses import dataclass

from tools.art.portraits import bust, features, gestures
from tools.art.portraits.features import Face
from tools.art.portraits.moods import Mood, lit
from tools.art.svg import placed

TILTS = {Mood.CALM: 0, Mood.THINKING: 7, Mood.PLEASED: 5, Mood.DISMAYED: -6, Mood.OUT: -7}
PIVOT = 82
HEAD_SCALE = 1.06


@dataclass(frozen=True, kw_only=True)
class Sitter:
    """The layers run from back to front. All but halo and clothes turn with the head."""

    backdrop: str
    face: Face
    cloth: str
    jaw: str = bust.SOFT_JAW
    halo: str = ""
    behind: tuple[str, ...] = ()
    clothes: tuple[str, ...] = ()
    hair: tuple[str, ...] = ()
    in_front: tuple[str, ...] = ()


def posed(sitter: Sitter, mood: Mood) -> str:
    face = sitter.face
    return lit(
        mood,
        sitter.backdrop,
        sitter.halo,
        _turned(mood, *sitter.behind) if sitter.behind else "",
        bust.torso(sitter.cloth, face.skin),
        *sitter.clothes,
        _turned(
            mood,
            bust.head(face.skin, sitter.jaw),
            *sitter.hair,
            features.eyes(face, mood),
            features.brows(face, mood),
            placed(0, face.mouth_drop, features.mouth(face, mood)),
            *sitter.in_front,
        ),
        _gesture(sitter, mood),
    )


def _turned(mood: Mood, *parts: str) -> str:
    sag = 4 if mood is Mood.OUT else 1
    head = placed(-bust.AXIS, -PIVOT, *parts)
    return placed(bust.AXIS, PIVOT + sag, head, scale=HEAD_SCALE, turn=TILTS[mood])


def _gesture(sitter: Sitter, mood: Mood) -> str:
    arm = sitter.face.skin, sitter.cloth
    match mood:
        case Mood.THINKING:
            return gestures.at_chin(*arm)
        case Mood.PLEASED if not sitter.face.reserved:
            return gestures.thumb_up(*arm)
        case Mood.DISMAYED:
            return gestures.at_cheek(*arm) if sitter.face.reserved else gestures.at_brow(*arm)
        case _:
            return ""

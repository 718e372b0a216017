"""The features that the courts' faces are made of, in profile as in Rajput miniatures.

Every head looks to the right, with its mouth and ear in the same place.
"""

from dataclasses import dataclass

from tools.art.ornaments import inked
from tools.art.palette import HAIR, INK, ROSE, WHITE, darker
from tools.art.svg import disc, faint, line, oval, shape

# From the hairline to the upper lip.
STRAIGHT_NOSE = "Q140 74 140 84Q143 92 148.5 99Q149 102.5 142.5 103.5"
HOOKED_NOSE = "Q142 74 141.5 82L140 85.5C147 88 151 96 150 102.5Q147 104.5 142.5 103.5"
SNUB_NOSE = "Q141 74 139.5 86Q140 92 146 97Q148.5 102 142.5 103.5"
BROAD_NOSE = "Q141 73 141 82L139.5 86Q142 92 147.5 96C151 101 147 104.5 142.5 103.5"
LONG_NOSE = "Q137 74 139.5 83L150.5 100.5Q149 103 142.5 103.5"

# From the lower lip to the throat.
ROUND_CHIN = "C142 123 136 126 125 124"
POINTED_CHIN = "Q144 122.5 139 124Q132 124.5 124.5 122"
SQUARE_CHIN = "Q145 120 143 126Q136 130 125 127"
DOUBLE_CHIN = "C144 121 141 126 137 126.5Q135 132 126 132"

# Miniatures draw the eye long, as if from the front.
OPEN_EYE = (
    shape("M119 86.5Q129 81 137 89Q128 93 119 86.5Z", WHITE, INK, 0.7)
    + disc(131.5, 87.6, 3, HAIR)
    + shape("M115 85.5Q122 85.5 126 83.5Q133 82 138 89.5Q130 82.5 120 87.3Z", HAIR)
)
WIDE_EYE = (
    shape("M122 88C126 81 134 82 137 89Q129 94.5 122 88Z", WHITE, INK, 0.8)
    + disc(131.5, 87.6, 3.6, HAIR)
    + disc(132.6, 86.6, 1, WHITE)
    + shape("M119 87.5C125 79 135 80 138 89.5C133 82 126 83 122 88.5Z", HAIR)
)
LOTUS_EYE = (
    shape("M116 84Q127 88.5 137.5 89Q125 95 116 84Z", WHITE, INK, 0.7)
    + oval(130, 89.3, 2.8, 2.1, HAIR)
    + shape("M112 80Q123 86.5 138.5 88V89.8Q121 89 112 80Z", HAIR)
    + line("M119 82Q130 81.5 136.5 86", INK, 0.5)
)
STERN_EYE = (
    shape("M122 86.5L137 88.5Q128 94 122 86.5Z", WHITE, INK, 0.7)
    + oval(131.5, 88.8, 2.6, 2.3, HAIR)
    + shape("M119 85.5Q129 84 138 88.8Q129 86.5 121 87.4Z", HAIR)
)
MERRY_EYE = (
    shape("M122 89Q129 81.5 137 89.5Q129 89 122 89Z", WHITE, INK, 0.7)
    + disc(131, 87.2, 2.4, HAIR)
    + shape("M119 89.5Q128 78.5 138 89.8Q129 82.5 122 89.5Z", HAIR)
)

ARCHED_BROW = "M117 81Q128 73 138.5 81.5Q128 76.5 117 81Z"
SOARING_BROW = "M114 75.5Q129 71 138 83Q128 73.5 114 75.5Z"
HEAVY_BROW = "M118 80Q125 75.5 140 82.5L139.5 85Q127 79.5 118 80Z"
RAISED_BROW = "M120 82Q128 73 139 79.5L139 81.5Q128 77 120 82Z"


@dataclass(frozen=True)
class Face:
    skin: str
    nose: str
    chin: str
    eye: str
    brow: str
    hair: str = HAIR
    lip_colour: str = ""

    def profile(self) -> str:
        outline = (
            f"M100 66H134{self.nose}Q142.5 106 144.5 108L141.5 110.5Q145 112.5 140.5 116"
            f"{self.chin}Q124.5 133 128 138Q114 152 99 136Q105 122 102 106Z"
        )
        lips = (
            "M144.3 108L141.5 110.5Q144.5 112.5 141.5 114.3Q138 113.5 135.5 109Q140 109 142.5 107Z"
        )
        return (
            inked(outline, self.skin)
            + shape("M108 106Q112 121 124.3 125V131Q110 126 108 106Z", darker(self.skin, 0.14))
            + shape(lips, self.lip_colour or darker(self.skin, 0.3))
            + line("M141.5 110.5Q138 111 135 108.5M143 101Q139 101.5 140 98", INK, 0.8)
            + self.eye
            + shape(self.brow, self.hair, darker(self.hair), 0.6)
        )

    def ear(self) -> str:
        lobe = inked("M112 92C107 85 101 90 104 98Q106 105 111 103", self.skin)
        return lobe + self.creases("M109 94Q106 93 108 99")

    def creases(self, path: str) -> str:
        return line(path, darker(self.skin, 0.4), 0.7)


def blush(strength: float = 0.3) -> str:
    return faint(strength, oval(126, 103, 7, 5.5, ROSE))

import pygame
import pytest

from game.ui.kit import theme
from game.ui.kit.text import fonts, lettering, scripts

pytestmark = pytest.mark.usefixtures("game")
CLUSTERS = ["श्री", "कि", "र्\u200dय", "கோ", "ஸ்ரீ", "க்ஷ", "క్ష్మి", "e\u0301"]


def drawn(text):
    return lettering.render_line(text, 60, "Regular", (255, 255, 255))


def width(text):
    return lettering.width_of(text, 60, "Regular")


def foot(surface):
    """Where the ink ends, below the line's middle."""
    return surface.get_bounding_rect(128).bottom - surface.height / 2


@pytest.mark.parametrize(("syllable", "consonant"), [("कि", "क"), ("கெ", "க")])
def test_a_vowel_sign_is_written_before_its_consonant(syllable, consonant):
    whole, part = (pygame.mask.from_surface(drawn(text)) for text in (syllable, consonant))
    left = max(range(width(syllable)), key=lambda x: whole.overlap_area(part, (x, 0)))
    assert left > 10 and whole.overlap_area(part, (left, 0)) > 0.9 * part.count()


@pytest.mark.parametrize("conjunct", ["क्ष", "క్ష"])
def test_a_conjunct_is_joined_unless_a_joiner_forbids_it(conjunct):
    apart = conjunct[:2] + "\u200c" + conjunct[2:]
    assert width(conjunct) < width(apart) < width(apart.replace("\u200c", " "))


@pytest.mark.parametrize("letter", ["ட", "ల"])
def test_every_script_stands_on_the_latin_baseline(letter):
    assert foot(drawn(letter)) == pytest.approx(foot(drawn("L")), abs=1.5)


@pytest.mark.parametrize(("marked", "plain"), [("एँ", "ए"), ("वैं", "व")])
def test_a_tall_mark_does_not_push_its_word_down(marked, plain):
    assert foot(drawn(marked)) == foot(drawn(plain))


def test_a_deep_conjunct_keeps_its_tail():
    surface = drawn("స్త్రీ క్ష్మ్య")
    assert foot(drawn("g")) < foot(surface) < surface.height / 2


@pytest.mark.parametrize("cluster", CLUSTERS)
def test_a_cluster_is_never_cut_or_broken(cluster):
    text = cluster * 8
    for room in range(10, 120, 7):
        assert (
            not lettering.fitted_to_width(text, 20, "Regular", room, 16)[0]
            .replace(cluster, "")
            .strip("…")
        )
        lines = lettering.wrapped(text, 20, "Regular", room)
        assert "".join(lines) == text and not any(line.replace(cluster, "") for line in lines)
    assert scripts.truncated(text, 3 * len(cluster) - 1) == cluster * 2


def test_a_typed_name_keeps_its_joiners_and_ends_on_a_whole_cluster(game):
    game.button("Settings")
    game.button("Your name")
    game.type("सुर्\u200dया\x07 कुमार श्री")
    assert game.app.settings.name == "सुर्\u200dया कुमार "


@pytest.mark.parametrize(
    ("suit", "text_colour", "is_four_colour", "ink"),
    [
        ("♥", theme.DARK, False, theme.SUIT_INKS[1]),
        ("♦", theme.DARK, False, theme.SUIT_INKS[1]),
        ("♠", theme.DARK, False, theme.DARK),
        ("♦", theme.DARK, True, theme.FOUR_COLOUR_INKS[3]),
        ("♦", theme.CREAM, False, theme.LIGHT_SUIT_INKS[1]),
        ("♣", theme.CREAM, True, theme.GREEN),
        ("♥", theme.GOLD, True, theme.GOLD),
    ],
)
def test_in_plain_text_a_suit_has_the_decks_colour(suit, text_colour, is_four_colour, ink):
    pip = lettering.render_line(suit, 60, "Regular", text_colour, is_four_colour)
    assert pip.get_at(pip.get_bounding_rect().center)[:3] == pytest.approx(ink, abs=2)


@pytest.mark.parametrize("weight", ["Regular", "Bold", theme.SERIF])
@pytest.mark.parametrize(
    ("one", "other"), [("Kṛṣṇa", "Kṣṇṛa"), ("Жук", "Лук"), ("r\u0323", "r\u0331"), ("Việt", "Viễt")]
)
def test_a_letter_that_the_usual_font_lacks_is_no_box(weight, one, other):
    """Boxes would all look alike."""
    lines = (
        lettering.render_line(f"{text} wins", 40, weight, theme.CREAM) for text in (one, other)
    )
    assert len({pygame.image.tobytes(line, "RGBA") for line in lines}) == 2


def test_a_name_in_another_indian_script_takes_the_systems_font(monkeypatch):
    asked = []
    monkeypatch.setattr(fonts, "match_font", asked.append)
    fonts._system_font.cache_clear()
    drawn("ಕಾವ್ಯ")
    assert "Noto Sans Kannada" in asked[0]

"""The surface that scenes draw on."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import product
from math import cos, inf, pi
from typing import Literal, get_args

from pygame import FRect, Surface
from pygame.typing import Point

from game.bots.cast import CHARACTERS
from game.engine.cards import FACES, JOKER, Card, Wild
from game.engine.scoreboard import Player
from game.storage.settings import OWN_PORTRAITS
from game.ui.kit import art, shapes, theme
from game.ui.kit.controls import Line
from game.ui.kit.frame import LEAST_HEIGHT, LEAST_WIDTH, Frame
from game.ui.kit.text import lettering
from game.ui.kit.theme import Colour, Style
from game.words.cards import card_text

LINE_SPACING, HINDI_LINE_SPACING = 1.42, 1.62
"""Devanagari has marks both above and below its letters, which touch at the usual spacing."""
MIN_TEXT_SHRINK = 0.8
LARGE_CARD_PIXELS = 280
"""From this width in pixels, it saves time not to paint what lies under a card."""
MIN_TILED_WIDTH = 200
ZOOM_STEPS, FLYING_ZOOM_STEPS = 24, 16
"""A zoom is rounded to so many steps, so that cards share a few cached sizes."""
HELD_ZOOM = 25 / ZOOM_STEPS
BADGE, PLAIN_BADGE = (-0.36, 0, 0.23), (-0.29, 0.33, 0.32)
"""A wild card's star lies under its index. These are its offsets and size, in card widths."""
CHIP = (40, 28)
Mood = Literal["thinking", "pleased", "dismayed", "out"]
_RECOLOURED_SUITS = (2, 3)


def scale_for(pixels: tuple[int, int]) -> float:
    return min(pixels[0] / LEAST_WIDTH, pixels[1] / LEAST_HEIGHT)


def own_portrait(number: int) -> str:
    return f"you{number or ''}"


class Canvas(Frame):
    """A frame, with the means to draw panels, pictures, cards and text on it."""

    def panel(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = 14,
        edge: Colour | None = None,
        line: float = 1.5,
        fade_to: Colour | None = None,
    ) -> None:
        """Draw a rounded rectangle. With `fade_to`, the fill fades to that at the bottom."""
        height, corner, stroke = max(self.px(rect.h), 1), self.px(radius), max(self.px(line), 1)
        self._put_wide_shape(
            lambda width: shapes.panel((width, height), corner, fill, edge, stroke, fade_to),
            (self.px(rect.x), self.px(rect.y)),
            max(self.px(rect.w), 1),
            max(corner, stroke),
        )

    def glow(self, rect: FRect, colour: Colour, radius: float, spread: float = 16) -> None:
        """Draw a halo or shadow for a panel with the same rect and corner radius."""
        height, corner, reach = self.px(rect.h), self.px(radius), max(self.px(spread), 1)
        self._put_wide_shape(
            lambda width: shapes.glow((width - 2 * reach, height), corner, colour, reach),
            (self.px(rect.x) - reach, self.px(rect.y) - reach),
            self.px(rect.w) + 2 * reach,
            corner + 2 * reach,
        )

    def _put_wide_shape(
        self, draw: Callable[[int], Surface], at: tuple[int, int], width: int, end: int
    ) -> None:
        """Add a shape that is uniform between its two ends. A wide one is built from tiles."""
        if self.is_outline_only:
            return
        if width < 2 * end + MIN_TILED_WIDTH:
            self.items.append((draw(width), at))
        else:
            pieces = shapes.widened_panel(draw(2 * end + shapes.TILE_WIDTH), width)
            self.items += [(piece, (at[0] + left, at[1])) for piece, left in pieces]

    def icon(self, name: str, centre: Point, side: float, tint: Colour | None = None) -> None:
        self.put(art.picture(f"icons/{name}", self.px(side), tint), centre)

    def portrait(self, name: str, centre: Point, side: float) -> None:
        self.put(art.picture(f"portraits/{name}", self.px(side)), centre)

    def player(self, player: Player, centre: Point, side: float, mood: Mood | None = None) -> None:
        """Draw a bot's portrait, or the portrait that a person has chosen."""
        self.portrait(self._portrait_of(player, mood), centre, side)

    def wild_badge(self, card: Card, wild: Wild, centre: Point, width: float) -> None:
        """If the card is of the wild rank, draw a star on it. `centre` is the card's centre."""
        if card.rank == wild:
            across, down, side = PLAIN_BADGE if self.is_large else BADGE
            at = centre[0] + across * width, centre[1] + down * width
            self.icon("wild", at, max(width * side, 14))

    def polyline(self, box: FRect, points: Sequence[Point], colour: Colour, line: float) -> None:
        inside = tuple((self.px(at[0] - box.x), self.px(at[1] - box.y)) for at in points)
        size = (self.px(box.w), self.px(box.h))
        self.put(art.polyline(size, inside, colour, max(self.px(line), 1)), box.topleft, "topleft")

    def preload_faces(self, widths: Sequence[float]) -> None:
        """Start rendering every card in the background, at each of the widths in turn."""
        sizes = dict.fromkeys(map(self.px, widths))
        names = map(self._picture_of, (None, JOKER, *FACES))
        art.draw_cards_ahead((name, size) for size, name in product(sizes, names))

    def preload_portraits(self, players: Sequence[Player], side: float) -> None:
        """Start rendering portraits. Call it after `preload_faces`, which would cancel them."""
        names = (self._portrait_of(*pair) for pair in product(players, (None, *get_args(Mood))))
        art.draw_pictures_ahead((f"portraits/{name}", self.px(side)) for name in names)

    def preload_letters(self, styles: Iterable[Style]) -> None:
        for style in styles:
            lettering.load_letters(
                self.px(self.size_of(style)), style.weight, self.settings.language
            )

    def _portrait_of(self, player: Player, mood: Mood | None) -> str:
        own = 0 if player.bot else self.settings.portrait
        chosen = own if player.portrait is None else player.portrait % OWN_PORTRAITS
        name = player.bot if player.bot in CHARACTERS else own_portrait(chosen)
        return f"{name}-{mood}" if mood else name

    def _picture_of(self, card: Card | None) -> str:
        if card is None:
            return f"back-{self.settings.card_back}"
        return _face_picture(card, self.is_large, self.settings.four_colour)

    def card(
        self, card: Card | None, centre: Point, width: float, angle: int = 0, zoom: float = 1
    ) -> None:
        """Draw a card, or a back for None. `zoom` scales the cached picture of a flying card."""
        picture = art.card(self._picture_of(card), self.px(width), angle)
        if card is None and zoom != 1:
            self.put(art.zoomed_back(picture, _rounded_zoom(zoom, False)), centre)
            return
        self.put_zoomed(picture, centre, zoom)
        if zoom == 1 and not angle:
            self._spare_what_lies_under(self.px(width))

    def resized_card(
        self, card: Card | None, centre: Point, width: float, zoom: float, angle: int = 0
    ) -> None:
        """Draw a card smoothly scaled from `width`, which is quicker than drawing a new size."""
        self.put_zoomed(art.card(self._picture_of(card), self.px(width), angle), centre, zoom, True)

    def held_card(self, card: Card | None, centre: Point, width: float) -> None:
        """Draw a card that is being dragged, a little larger than it lies."""
        self.resized_card(card, centre, width, HELD_ZOOM)
        self._spare_what_lies_under(self.px(width * HELD_ZOOM))

    def _spare_what_lies_under(self, pixels_wide: int) -> None:
        """Add the last card's opaque middle, so that the painter leaves out what it covers."""
        if pixels_wide >= LARGE_CARD_PIXELS:
            whole, (left, top) = self.items[-1]
            solid, (x, y) = art.card_opaque_middle(whole, pixels_wide)
            self.items.append((solid, (left + x, top + y)))

    def put_zoomed(
        self, surface: Surface, centre: Point, zoom: float, is_still: bool = False
    ) -> None:
        if zoom != 1 and (rounded := _rounded_zoom(zoom, is_still)) != 1:
            surface = art.zoomed(surface, rounded, is_still)
        self.put(surface, centre)

    def lying_card(
        self, card: Card | None, centre: Point, width: float, half_covered: bool
    ) -> None:
        """Draw a card at rest, and save the painter from painting pixels that are covered."""
        self.card(card, centre, width)
        if half_covered and self.px(width) < LARGE_CARD_PIXELS:
            whole, at = self.items[-1]
            self.items[-1] = art.card_left_half(whole), at

    def light_card(self, centre: Point, width: float) -> None:
        """Draw an outline round a card that the coach is talking about."""
        rect = box(centre, width + 2, width * art.CARD_ASPECT + 2)
        self.panel(rect, None, width * 0.07, theme.NAMED, max(width * 0.04, 2.5))

    def card_back(self, name: str, centre: Point, width: float) -> None:
        """Draw the named card back, whichever one is chosen in the settings."""
        self.put(art.card(f"back-{name}", self.px(width), 0), centre)

    def ink_of(self, card: Card) -> Colour:
        return (theme.FOUR_COLOUR_INKS if self.settings.four_colour else theme.SUIT_INKS)[card.suit]

    def turn_last(self, turned: float) -> None:
        """Narrow the picture just drawn, as a card that turns over does between 0 and 1."""
        if 0 < turned < 1:
            # Its middle is left out, which looks as scaling does at this speed and copies nothing.
            surface, (left, top) = self.items.pop()
            (width, height), half = surface.size, int(surface.width / 2 * abs(cos(pi * turned)))
            for source, at in ((0, width // 2 - half), (width - half, width // 2)) if half else ():
                self.items.append((surface.subsurface(source, 0, half, height), (left + at, top)))

    def chip(self, card: Card, rect: FRect, wild: Wild = None) -> None:
        """Draw a card as a small tile that shows only its rank and suit."""
        self.panel(rect, theme.VIOLET if card.is_joker(wild) else theme.CREAM, 5)
        if card.rank:
            ink = self.ink_of(card)
            self.text(card_text(card), rect.center, theme.SMALL_LABEL, ink, room=rect.w - 2)
        else:
            self.icon("wild", rect.center, 22)
            self.controls.add_line(Line(card_text(card), rect))
        if card.rank == wild:
            self.icon("wild", (rect.right - 2, rect.top + 1), 12)

    def text(
        self,
        text: str,
        at: Point,
        style: Style = theme.BODY,
        colour: Colour = theme.CREAM,
        anchor: str = "center",
        room: float | None = None,
    ) -> float:
        """Draw one line, shrunk or cut to fit the width `room`, and return its width."""
        if self.controls.takes_lines:
            self._add_line(text, at, style, anchor, room)
        if self.is_outline_only:
            return min(self.width_of(text, style), room or inf)
        size = self.px(self.size_of(style))
        if room is not None:
            smallest = self.px(max(style.size * MIN_TEXT_SHRINK, self.least_text))
            text, size = lettering.fitted_to_width(
                text, size, style.weight, self.px(room), smallest
            )
        line = lettering.render_line(text, size, style.weight, colour, self.settings.four_colour)
        rect = self.put(line, at, anchor)
        self.texts.append((text, rect))
        return rect.w / self.scale

    def _add_line(
        self, text: str, at: Point, style: Style, anchor: str, room: float | None
    ) -> None:
        rect = FRect(0, 0, min(self.width_of(text, style), room or inf), style.size)
        setattr(rect, anchor, at)
        self.controls.add_line(Line(text, rect, style.weight == theme.SERIF))

    def unscaled(self, style: Style) -> Style:
        """The style at its own size whatever the text size, for words that have no room to grow."""
        return style._replace(size=style.size / self.text_scale)

    def size_of(self, style: Style) -> float:
        """The font size after the text size setting, which leaves titles unchanged."""
        if self.is_large:
            return max(style.size, self.least_text)
        return style.size * (self.text_scale if style.size < theme.TITLE.size else 1)

    def pitch_of(self, style: Style) -> float:
        """The distance from one line of a paragraph to the next."""
        return self.size_of(style) * (
            HINDI_LINE_SPACING if self.settings.language == "hi" else LINE_SPACING
        )

    def width_of(self, text: str, style: Style) -> float:
        return lettering.width_of(text, self.px(self.size_of(style)), style.weight) / self.scale

    def first_that_fits(self, texts: Iterable[str], room: float, style: Style) -> str:
        """The first of the texts that is no wider than `room`, or "" if none is."""
        return next((text for text in texts if self.width_of(text, style) <= room), "")

    def lines(self, text: str, room: float, style: Style) -> tuple[str, ...]:
        return lettering.wrapped(text, self.px(self.size_of(style)), style.weight, self.px(room))

    def height_of(self, text: str, room: float, style: Style = theme.BODY) -> float:
        return len(self.lines(text, room, style)) * self.pitch_of(style)

    def paragraph(
        self,
        text: str,
        topleft: Point,
        room: float,
        style: Style = theme.BODY,
        colour: Colour = theme.CREAM,
    ) -> float:
        """Draw text wrapped to the width `room`, and return the y of its bottom."""
        left, top = topleft[0], topleft[1]
        pitch = self.pitch_of(style)
        self.controls.add_line(Line(text, FRect(left, top, room, pitch), is_paragraph=True))
        with self.told_as():
            for line in self.lines(text, room, style):
                self.text(line, (left, top + pitch / 2), style, colour, "midleft")
                top += pitch
        return top

    def centred_lines(
        self, text: str, centre: Point, room: float, style: Style, colour: Colour = theme.CREAM
    ) -> None:
        lines, pitch = self.lines(text, room, style), self.pitch_of(style)
        self.controls.add_line(Line(text, box(centre, room, pitch), is_paragraph=True))
        with self.told_as():
            for row, line in enumerate(lines):
                y = centre[1] + (row - (len(lines) - 1) / 2) * pitch
                self.text(line, (centre[0], y), style, colour)


@cache
def _face_picture(card: Card, is_plain: bool, is_four_colour: bool) -> str:
    is_recoloured = is_four_colour and card.suit in _RECOLOURED_SUITS
    return f"{'plain/' * is_plain}{'four-colour/' * is_recoloured}{card}"


def _rounded_zoom(zoom: float, is_still: bool) -> float:
    steps = ZOOM_STEPS if is_still else FLYING_ZOOM_STEPS
    return max(round(zoom * steps), 1) / steps


def box(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(rect: FRect, count: int, gap: float) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]

"""Moves cards smoothly to where the layout puts them. The game's state never waits for this."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.engine.cards import Card
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import eased

MIN_GLIDE_SECONDS, MAX_GLIDE_SECONDS, LONG_GLIDE_DISTANCE = 0.07, 0.44, 450


class CardPose(NamedTuple):
    centre: Vector2
    width: float


@dataclass
class CardGlide:
    start: Vector2
    end: Vector2
    start_width: float
    end_width: float
    began: float
    delay: float = 0

    def progress(self, now: float, speed: float) -> float:
        """Return how far the glide has got, from 0 to 1. It is negative during the delay."""
        if not speed or (self.start == self.end and self.start_width == self.end_width):
            return 1
        reach = min(self.start.distance_to(self.end) / LONG_GLIDE_DISTANCE, 1)
        duration = MIN_GLIDE_SECONDS + (MAX_GLIDE_SECONDS - MIN_GLIDE_SECONDS) * reach
        return min(((now - self.began) * speed - self.delay) / duration, 1)

    def pose_at(self, progress: float) -> CardPose:
        if progress >= 1:
            return CardPose(self.end, self.end_width)
        share = eased(max(progress, 0))
        width = self.start_width + (self.end_width - self.start_width) * share
        return CardPose(self.start.lerp(self.end, share), width)


class Sprites:
    def __init__(self) -> None:
        self._glides: dict[Card | None, CardGlide] = {}
        self._flights: list[tuple[Card | None, CardGlide]] = []
        self._at_rest: dict[Card | None, CardPose | None] = {}
        """Most cards lie still in most frames, and so need no glide worked out."""

    def enter(self, card: Card | None, origin: Point, width: float, now: float) -> None:
        """Put a card at `origin`, so that it glides from there when it is next shown."""
        self._glides[card] = CardGlide(Vector2(origin), Vector2(origin), width, width, now)
        self._at_rest[card] = None

    def settle(self, cards: Iterable[Card | None]) -> None:
        """End these cards' glides, so that each is next shown where it is going."""
        for card in self._glides.keys() & cards:
            del self._glides[card], self._at_rest[card]

    def fly(self, card: Card | None, glide: CardGlide) -> None:
        """Send a card across the table, to vanish where it lands."""
        self._flights.append((card, glide))

    def move(self, ui: Canvas, card: Card | None, centre: Point, width: float) -> CardPose:
        """Send a card on its way to `centre`, and return its position and width in this frame."""
        if (pose := self._at_rest.get(card)) and pose == (centre, width):
            return pose
        speed, end = ui.settings.animation_speed, Vector2(centre)
        if card not in self._glides:
            self.enter(card, centre, width, ui.now)
        glide = self._glides[card]
        if glide.end != end or glide.end_width != width:
            here, size = glide.pose_at(glide.progress(ui.now, speed))
            glide = self._glides[card] = CardGlide(here, end, size, width, ui.now)
        progress = glide.progress(ui.now, speed)
        pose = glide.pose_at(progress)
        self._at_rest[card] = pose if progress >= 1 else None
        ui.moving |= progress < 1
        return pose

    def draw(self, ui: Canvas, card: Card | None, centre: Point, width: float) -> None:
        """Draw a card on its way to `centre`."""
        pose = self.move(ui, card, centre, width)
        ui.card(card, pose.centre, width, zoom=pose.width / width)

    def end_frame(self, ui: Canvas, in_sight: set[Card | None]) -> None:
        """Draw the cards in flight, and forget where those lay that are no longer in sight."""
        speed = ui.settings.animation_speed
        self._flights = [item for item in self._flights if item[1].progress(ui.now, speed) < 1]
        for card, glide in self._flights:
            ui.moving, progress = True, glide.progress(ui.now, speed)
            if progress >= 0:
                centre, width = glide.pose_at(progress)
                ui.card(card, centre, glide.start_width, zoom=width / glide.start_width)
        self.settle(self._glides.keys() - in_sight)

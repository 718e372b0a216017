"""Cards easing toward where the layout wants them. The game's state never waits for this."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.engine.cards import Card
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import eased

SHORTEST_GLIDE, LONGEST_GLIDE, FAR = 0.07, 0.44, 450


class Pose(NamedTuple):
    centre: Vector2
    width: float


@dataclass
class Glide:
    start: Vector2
    end: Vector2
    start_width: float
    end_width: float
    began: float
    delay: float = 0

    def progress(self, now: float, speed: float) -> float:
        """From 0 to 1; below 0 while it waits to begin."""
        if not speed or (self.start == self.end and self.start_width == self.end_width):
            return 1
        reach = min(self.start.distance_to(self.end) / FAR, 1)
        duration = SHORTEST_GLIDE + (LONGEST_GLIDE - SHORTEST_GLIDE) * reach
        return min(((now - self.began) * speed - self.delay) / duration, 1)

    def at(self, progress: float) -> tuple[Vector2, float]:
        if progress >= 1:
            return self.end, self.end_width
        share = eased(max(progress, 0))
        width = self.start_width + (self.end_width - self.start_width) * share
        return self.start.lerp(self.end, share), width


class Sprites:
    def __init__(self) -> None:
        self._glides: dict[Card | None, Glide] = {}
        self._flights: list[tuple[Card | None, Glide]] = []
        self._drawn: set[Card | None] = set()

    def clear(self) -> None:
        self._glides.clear()
        self._flights.clear()

    def enter(self, card: Card | None, origin: Point, width: float, now: float) -> None:
        """Make a card that is about to be drawn come from somewhere."""
        self._glides[card] = Glide(Vector2(origin), Vector2(origin), width, width, now)

    def fly(self, card: Card | None, glide: Glide) -> None:
        """Send a card across the table, to vanish where it lands."""
        self._flights.append((card, glide))

    def hold(self, ui: Canvas, card: Card, centre: Point, width: float) -> None:
        """A card under the pointer follows it exactly, and glides on from there."""
        self.enter(card, centre, width, ui.now)
        self._drawn.add(card)

    def move(self, ui: Canvas, card: Card | None, centre: Point, width: float) -> Pose:
        """Send a card on its way to `centre`, and return how far it has got."""
        speed, end = ui.settings.animation_speed, Vector2(centre)
        if card not in self._glides:
            self.enter(card, centre, width, ui.now)
        glide = self._glides[card]
        self._drawn.add(card)
        if glide.end != end or glide.end_width != width:
            here, size = glide.at(glide.progress(ui.now, speed))
            glide = self._glides[card] = Glide(here, end, size, width, ui.now)
        progress = glide.progress(ui.now, speed)
        ui.moving |= progress < 1
        return Pose(*glide.at(progress))

    def draw(self, ui: Canvas, card: Card | None, centre: Point, width: float) -> None:
        """Draw a card on its way to `centre`."""
        pose = self.move(ui, card, centre, width)
        ui.card(card, pose.centre, width, zoom=pose.width / width)

    def finish(self, ui: Canvas) -> None:
        """Draw the flights, and forget the cards that this frame did not show."""
        speed = ui.settings.animation_speed
        self._flights = [item for item in self._flights if item[1].progress(ui.now, speed) < 1]
        for card, glide in self._flights:
            ui.moving, progress = True, glide.progress(ui.now, speed)
            if progress >= 0:
                centre, width = glide.at(progress)
                ui.card(card, centre, glide.start_width, zoom=width / glide.start_width)
        self._glides = {card: self._glides[card] for card in self._drawn}
        self._drawn = set()

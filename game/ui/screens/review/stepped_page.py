"""A page that shows a deal one step at a time."""

import pygame

from game.ui.parts.page import Page


class SteppedPage(Page):
    at = 0
    """The index of the step that is shown, from 0 to `last`."""
    last = 0

    def go_to(self, step: int) -> None:
        self.at = max(min(step, self.last), 0)

    def wheel(self, turn: int) -> None:
        self.go_to(self.at + turn)

    def key(self, key: int, mods: int) -> bool:
        steps = {
            pygame.K_HOME: 0,
            pygame.K_LEFT: self.at - 1,
            pygame.K_RIGHT: self.at + 1,
            pygame.K_END: self.last,
        }
        if key in steps:
            self.go_to(steps[key])
        return key in steps

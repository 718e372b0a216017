"""The switches of the large view and the spoken table, for Settings and for the first launch."""

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import toggle
from game.ui.scene import Host
from game.words.catalogue import say
from game.words.settings import SPEECH_NOTES

ROW_HEIGHT = 52
SWITCHES_HEIGHT = 2 * ROW_HEIGHT
SWITCH_STYLE = theme.Style(24, "SemiBold")
"""Those who need these switches must be able to read them before they are on."""


def toggle_large_view(app: Host) -> None:
    app.change_settings(large_view=not app.settings.large_view)


def toggle_speech(app: Host) -> None:
    app.change_settings(speech="off" if app.settings.is_by_ear else "table")
    words = say("Speech is on.") if app.settings.is_by_ear else say("Speech is off.")
    app.voice.say(words, app.settings.language)


def choose_speech(app: Host, speech: str) -> None:
    """The choice is answered aloud, which also finds out whether there is a voice."""
    app.change_settings(speech=speech)
    if speech == "calls":
        app.voice.say(say("Speech is on."), app.settings.language)


def speech_note(app: Host) -> str:
    speech, trouble = app.settings.speech, app.voice.trouble
    note = trouble if trouble and speech != "off" else SPEECH_NOTES[speech]
    return say(note)


def draw_access_switches(ui: Canvas, room: FRect, app: Host) -> None:
    large, spoken = (room.move_to(h=ROW_HEIGHT).move(0, row * ROW_HEIGHT) for row in range(2))
    label, is_on = say("Large view (F3)"), ui.settings.large_view
    toggle(
        ui, large, "large-view", label, is_on, lambda _: toggle_large_view(app), "", SWITCH_STYLE
    )
    label, is_on = say("Spoken table (F2)"), ui.settings.is_by_ear
    toggle(ui, spoken, "speak", label, is_on, lambda _: toggle_speech(app), "", SWITCH_STYLE)

"""What a control says: its name, its kind and its state."""

from game.message import later
from game.ui.kit.controls import Control, Role
from game.ui.outline.blocks import Block, Passage
from game.words.catalogue import say
from game.words.spoken.table import spoken_groups

KINDS = {
    Role.BUTTON: later("button"),
    Role.SWITCH: later("switch"),
    Role.OPTION: later("option"),
    Role.SLIDER: later("slider"),
    Role.TEXT_FIELD: later("text box"),
}


def description_of(block: Block) -> str:
    if isinstance(block, Passage) and block.groups:
        return spoken_groups(block.groups, block.wild)
    if isinstance(block, Passage):
        return block.text
    control = block.control
    kind = say(KINDS[control.role]) if control.role in KINDS else ""
    return ", ".join(filter(None, (control.label, kind, state_of(control), *block.details)))


def state_of(control: Control) -> str:
    states = [control.value]
    if control.role is Role.SWITCH:
        states.append(say("on") if control.is_on else say("off"))
    elif control.is_on:
        states.append(say("chosen"))
    if control.role is Role.TEXT_FIELD and not control.value:
        states.append(say("empty"))
    if control.is_disabled:
        states.append(say("unavailable"))
    return ", ".join(filter(None, states))

"""Puts a finished contest's code on the clipboard, in a message that is ready to send."""

from game.progress.challenges.code import code_of
from game.progress.challenges.friends import signed
from game.progress.contest import attempt_in
from game.storage.saved_match import SavedMatch
from game.ui.dialog import Answer, Dialog
from game.ui.kit.text import clipboard
from game.ui.parts.person_form import PersonForm
from game.ui.scene import Host
from game.words.catalogue import say
from game.words.progress.challenges import message_text


def copy_the_code(app: Host, saved: SavedMatch) -> None:
    """A player who has no name yet is asked for one, so that the friend knows who sent it."""

    def sign_and_copy(name: str, portrait: int) -> None:
        app.change_settings(name=name, portrait=portrait)
        attempt = attempt_in(saved)._replace(record=signed(saved.record, name.strip(), portrait))
        message = message_text(attempt, code_of(attempt), is_a_reply=bool(saved.friends))
        title, lead = say("Copied"), say("Now paste this message into any chat:")
        if not clipboard.copy(message):
            title, lead = say("Not copied"), say("The clipboard would not take this message:")
        app.open(Dialog(app, title, f"{lead}\n \n{message}", [Answer("ok", say("OK"))]))

    if app.settings.name.strip():
        sign_and_copy(app.settings.name, app.settings.portrait)
    else:
        app.open(PersonForm(app, say("Who is it from?"), app.settings.portrait, sign_and_copy))

"""Puts a finished contest's code on the clipboard, in a message that is ready to send."""

from game.progress.challenges.code import code_of
from game.progress.challenges.friends import signed
from game.progress.contest import attempt_in
from game.storage.saved_match import SavedMatch
from game.ui.dialog import Answer, Dialog
from game.ui.kit.text import clipboard
from game.ui.scene import Host
from game.words.catalogue import say
from game.words.progress.challenges import message_text


def copy_the_code(app: Host, saved: SavedMatch) -> None:
    record = signed(saved.record, app.settings.name.strip(), app.settings.portrait)
    attempt = attempt_in(saved)._replace(record=record)
    message = message_text(attempt, code_of(attempt), saved.friends)
    title, lead = say("Copied"), say("Now paste this message into any chat:")
    if not clipboard.copy(message):
        title, lead = say("Not copied"), say("The clipboard would not take this message:")
    app.open(Dialog(app, title, f"{lead}\n\n{message}", [Answer("ok", say("OK"))]))

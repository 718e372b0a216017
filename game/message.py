"""Messages that are translated later, for code that may not import the message catalogue."""

from msgspec import Struct


class Message(Struct, frozen=True):
    """A translatable sentence. `text` is its English template and its key in the catalogue."""

    text: str
    fields: "dict[str, str | int | float | Message]" = {}

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        """The sentence in English, for the command line and the logs."""
        return self.text.format_map(self.fields)


def later(text: str, /, **fields: "str | int | float | Message") -> Message:
    """Mark a text for translation. `game.words.catalogue.say` translates it when it is shown."""
    return Message(text, fields)

"""A sentence that is not yet in any language, for code that knows nothing of the catalogue."""

from msgspec import Struct


class Message(Struct, frozen=True):
    """`text` is a whole English sentence with named fields, and the key to its translations."""

    text: str
    fields: "dict[str, str | int | float | Message]" = {}

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        """In English, for the commands and the logs."""
        return self.text.format_map(self.fields)


def later(text: str, /, **fields: "str | int | float | Message") -> Message:
    """Mark a text for the catalogue. `game.words.catalogue.say` puts it into words when shown."""
    return Message(text, fields)

"""The dialogs that open over the table: scores, discards, a deal's result and questions."""

"""The screens and dialogs, and the parts that several of them share."""

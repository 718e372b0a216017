"""The card table: its state, input, layout, drawing and dialogs."""

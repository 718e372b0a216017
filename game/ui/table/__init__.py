"""The card table: layout, gestures, sprites and what is drawn round them."""

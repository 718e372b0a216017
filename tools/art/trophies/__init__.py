"""The trophies of the cabinet, each standing on the bottom of a box of 100 by 100."""

"""The Tour: six places, three matches in each, and three stars for each match."""

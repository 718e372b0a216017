"""What a seat can tell about the cards that it has not seen."""

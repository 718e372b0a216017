"""The Tour's places, each seen through an arch."""

"""The large view, which lays a screen's outline out again in one column of large words."""

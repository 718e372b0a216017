"""Drawing and widgets that know nothing of any one screen."""

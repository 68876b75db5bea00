"""Ways to play: the chooser, the dailies, the ladders, the gallery and the collection."""

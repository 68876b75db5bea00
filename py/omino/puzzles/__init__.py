"""The classics, the gallery and the ladders, as data."""

"""Thin adapters between the browser and `omino.view`."""

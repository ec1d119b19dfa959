"""Plots, laid out once into a few shapes, which each format then draws."""

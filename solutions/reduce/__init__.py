"""Dimensionality reduction beyond the hand computation of components."""

"""The basics of generative models."""

"""Measurements of the product. README.md describes the method."""

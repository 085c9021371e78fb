"""Measurements of the product. docs/performance.md describes the method."""

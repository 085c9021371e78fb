"""Fault campaigns: people play while things break. README.md describes them."""

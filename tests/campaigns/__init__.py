"""Fault campaigns: people play while things break. docs/reliability.md describes them."""

"""A chat's defaults, time zone and language."""

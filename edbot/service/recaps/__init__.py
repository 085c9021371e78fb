"""The weekly recap: who gets one and when, and what it tells. It may use standings and calls."""

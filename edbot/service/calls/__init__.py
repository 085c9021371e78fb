"""Calling people politely: who may be called, and when. It may use people and traffic."""

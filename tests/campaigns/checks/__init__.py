"""Comparing what players were told with what is stored. The rules are stated afresh here."""

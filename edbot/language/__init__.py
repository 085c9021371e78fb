"""Catalogues, card words and phrases. It may use the rules, and nothing else."""

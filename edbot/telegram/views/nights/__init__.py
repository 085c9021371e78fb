"""Game nights: the card, the questions that set one up, and the call."""

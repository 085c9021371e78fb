"""The weekly recap: which groups get one and when, and what it tells."""

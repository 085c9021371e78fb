"""What `@bot` offers in any chat."""

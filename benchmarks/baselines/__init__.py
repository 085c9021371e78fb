"""The bots that the product is compared with. Each is a script that takes API_URL TOKEN."""

"""Local stand-ins for Telegram and Twilio, and a chat page on top of them.

Nothing here imports the rest of edbot: the bot is known only over HTTP, and as a subprocess.
"""

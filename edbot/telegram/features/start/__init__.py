"""The first screens, help, and news of who came and left."""

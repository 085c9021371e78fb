"""What is written to a chat, and when: boards, the outbox, pacing and the sender."""

"""What is on its way in or out: receipts, outboxes and throttles. It uses no other service."""

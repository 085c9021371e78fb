"""Playing by SMS: numbers, links and the budget. It may use play and what play uses."""

"""Values and state -> accept, confirm, correct or ask. Pure functions over plain data."""

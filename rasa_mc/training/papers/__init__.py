"""Training the papers' readers."""

"""Training, tuning and exporting the one-pass reader."""

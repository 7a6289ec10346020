"""Spans -> typed, calibrated values."""

"""Scores of readers and of slot fillers."""

"""Readers of the public data sets, each in its authors' own format."""

"""Labelled chat messages from templates. The templates are model-written."""

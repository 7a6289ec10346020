"""Data sets, the message generator, the trainer, metrics and export."""

"""Errors whose message alone tells a user what to change."""


class RasaMCError(Exception):
    """Base of every error that is the user's to fix. Commands print it without a traceback."""


class ConfigError(RasaMCError, ValueError):
    """A slot, option or data file is wrong."""


class ReaderError(RasaMCError):
    """A reader is missing, damaged or of an unknown format."""


class MessageTooLongError(RasaMCError, ValueError):
    """A message is past the length limit."""


class MissingDependencyError(RasaMCError, ImportError):
    """A feature needs a package that is not installed."""

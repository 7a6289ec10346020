"""Rasa's Slack and Messenger connectors, made to lose, repeat and leak nothing."""

from rasa_mc.channels.messenger import MessengerInput
from rasa_mc.channels.slack import SlackInput

__all__ = ["MessengerInput", "SlackInput"]

"""Conversation tests, run on a real Rasa agent."""

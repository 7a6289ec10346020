"""The flight bot's custom actions: an ordinary rasa-sdk server."""

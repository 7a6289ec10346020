"""The inspector: a web page and a JSON API."""

"""The extractor, policy and importer: thin Rasa adapters."""

from rasa_mc.extras import require_rasa

require_rasa("This part of rasa-mc")

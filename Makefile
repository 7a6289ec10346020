BIN := .venv/bin
export RASA_TELEMETRY_ENABLED := false

.PHONY: chat train test lock

chat: .venv/chat.installed
	@$(BIN)/rasa-mc chat

train: .venv/chat.installed
	@$(BIN)/rasa-mc chat --train-only

test: .venv/test.installed
	scripts/install-programs
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

.venv/%.installed: requirements/%.txt pyproject.toml
	@scripts/setup-venv $<
	@touch $@

COMPILE := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.10 --no-header --no-annotate

lock: .venv/chat.installed
	$(COMPILE) --extra train --group dev -o requirements/test.txt
	cp requirements/test.txt requirements/chat.txt
	$(COMPILE) -o requirements/chat.txt

PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo serve test quick lint setup

demo: setup
	$(BIN)/redhibit review samples/draft --out out/demo

serve: setup
	$(BIN)/redhibit serve

test: setup
	$(BIN)/pytest -q -n auto

quick: setup
	$(BIN)/pytest -q @tests/quick.txt

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

# `make` builds the bindings and runs an example. `make test` checks everything. Each sets up what it needs.

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: all bindings test lint format generated

all: bindings
	$(BIN)/python examples/c_api.py

bindings: $(VENV)/.installed
	$(BIN)/tensorbind install

test: lint
	$(BIN)/pytest

# helpers/ and examples/ import generated modules, so their types are checked against the built package.
lint: $(VENV)/.developing bindings
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy generator tests examples
	$(BIN)/mypy --package tfnative

format: $(VENV)/.developing
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

generated: $(VENV)/.installed
	$(BIN)/tensorbind generate --out generated

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable .
	touch $@

$(VENV)/.developing: $(VENV)/.installed
	$(BIN)/python -m pip install --editable '.[dev,test]'
	touch $@

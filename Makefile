# Each target does its own set-up, in folders that git ignores.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo serve test lint weights bench

demo: .venv/installed
	@game=$$(mktemp -d) && trap 'rm -rf "$$game"' EXIT && \
	cp -R battles/ash-ridge/. "$$game" && $(BIN)/postkit resolve "$$game"

serve: .venv/installed
	@game=$$(mktemp -d) && trap 'rm -rf "$$game"' EXIT INT && \
	cp -R battles/ash-ridge/. "$$game" && $(BIN)/postkit serve "$$game"

test: .venv/installed-dev
	$(BIN)/pytest -q -rs -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

weights: .venv/installed-dev
	$(BIN)/python -m tests.weighing.rounds $(or $(ROUNDS),2)

bench:
	$(PYTHON) -m venv --clear .bench
	.bench/bin/pip install -q --disable-pip-version-check . md2bbcode icepool
	.bench/bin/python -m benchmarks $(ONLY)

$(BIN)/python:
	@$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	@$(BIN)/pip install -q --disable-pip-version-check -e . >&2
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	@$(BIN)/pip install -q --disable-pip-version-check -e '.[dev]' >&2
	@touch $@ .venv/installed

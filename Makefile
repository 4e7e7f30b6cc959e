PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
GAMES := stellarsiege skirmish islandsiege earthsiege conquest

.PHONY: demo test test-long lint bench wheel-check

demo: $(VENV)/.plain
	@set -e; for game in $(GAMES); do $(BIN)/python examples/$$game.py $(if $(SEED),--seed $(SEED)); echo; done

test: $(VENV)/.test
	$(BIN)/pytest -q -n auto --maxprocesses 8 --dist worksteal

test-long: $(VENV)/.test
	$(BIN)/pytest -q -n auto --maxprocesses 8 --dist worksteal -m slow

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks.speed $(ARGS)

wheel-check:
	PYTHON=$(PYTHON) bash tests/wheel_check.sh

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.plain: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	@touch $@

$(VENV)/.test: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e '.[test,arena,dask,plot,rl,openspiel,bench]'
	@touch $@

$(VENV)/.lint: $(VENV)/.test
	$(BIN)/pip install -q -e '.[lint]'
	@touch $@

$(VENV)/.bench: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e '.[bench]'
	@touch $@

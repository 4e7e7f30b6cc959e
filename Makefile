PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
GAMES := stellarsiege skirmish islandsiege earthsiege conquest
PYTEST := $(BIN)/pytest -q -rfEs -n auto --maxprocesses 8 --dist worksteal
# The release that the training example was measured with.
TORCH ?= torch==2.13.0

# The native build is installed in a folder of its own, which a .pth file puts ahead of the checkout.
NATIVE := $(abspath $(VENV))/native
NATIVE_PTH = $$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')/0-siegekit-native.pth
SOURCES := setup.py pyproject.toml $(shell find siegekit native -type f -not -name '*.pyc')

.PHONY: demo native pure test test-native test-long lint bench wheel-check

demo: $(VENV)/.plain
	@$(BIN)/siegekit --version
	@set -e; for game in $(GAMES); do $(BIN)/python examples/$$game.py $(if $(SEED),--seed $(SEED)); echo; done

native: $(VENV)/.native
	@echo '$(NATIVE)' > $(NATIVE_PTH)
	@$(BIN)/siegekit --version

pure: $(VENV)/.plain
	@rm -f $(NATIVE_PTH)
	@$(BIN)/siegekit --version

test: $(VENV)/.test
	PYTHONPATH=$(CURDIR) $(PYTEST)

test-native: $(VENV)/.test $(VENV)/.native
	SIEGEKIT_EXPECT_NATIVE=1 PYTHONSAFEPATH=1 PYTHONPATH=$(NATIVE):$(CURDIR) $(PYTEST) -o pythonpath=

test-long: $(VENV)/.test
	PYTHONPATH=$(CURDIR) $(PYTEST) -m slow

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy tests/typed_program.py
	$(BIN)/lint-imports

# Measures the native build if `make native` is in force.
bench: $(VENV)/.bench
	PYTHONSAFEPATH=1 $(BIN)/python -c 'import sys; sys.path.append("."); from benchmarks.speed import main; main()' $(ARGS)

wheel-check:
	PYTHON=$(PYTHON) bash tests/wheel_check.sh

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.plain: pyproject.toml | $(BIN)/python
	SIEGEKIT_NATIVE= $(BIN)/pip install -q -e .
	@touch $@

$(VENV)/.native: $(SOURCES) | $(VENV)/.plain
	@echo 'Compiling, which takes a few minutes.'
	SIEGEKIT_NATIVE=1 $(BIN)/pip install -q --no-deps --upgrade --target $(NATIVE) .
	@touch $@

# An extra may have no wheel for this Python or platform. Its tests are then skipped, and say so.
$(VENV)/.test: pyproject.toml | $(BIN)/python
	SIEGEKIT_NATIVE= $(BIN)/pip install -q -e '.[test]'
	@install() { SIEGEKIT_NATIVE= $(BIN)/pip install -q --only-binary open_spiel,pygame-ce,matplotlib,resvg_py -e ".[$$1]"; }; \
	install arena,dask,plot,rl,frames,openspiel,web,bench 2>/dev/null || for extra in arena dask plot rl frames openspiel web bench; do \
		install $$extra || echo "The '$$extra' extra cannot be installed here, so its tests will be skipped."; \
	done
	@$(BIN)/pip install -q '$(TORCH)' || echo "$(TORCH) cannot be installed here, so its tests will be skipped."
	@touch $@

$(VENV)/.lint: $(VENV)/.test
	SIEGEKIT_NATIVE= $(BIN)/pip install -q -e '.[lint]'
	@touch $@

$(VENV)/.bench: pyproject.toml | $(BIN)/python
	SIEGEKIT_NATIVE= $(BIN)/pip install -q -e '.[bench]'
	@touch $@

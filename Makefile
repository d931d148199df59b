# Each target makes the virtual environment that it needs. The README has the same steps as plain pip lines.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
JS = agents/js
# Without npm the JavaScript package's tests are skipped.
JS_IF_NPM = $(if $(shell command -v npm),$(JS)/node_modules)

.PHONY: train test test-fast lint js wheels bench

train: $(VENV)/has-train  ## Learn a captain, export it and test it. Pass options as ARGS="--seed 1".
	$(BIN)/naval train $(ARGS)

test: $(VENV)/has-dev $(JS_IF_NPM)
	$(BIN)/python -m pytest -n auto $(ARGS)

test-fast: $(VENV)/has-dev  ## The rules' own tests.
	$(BIN)/python -m pytest -n auto tests/rules $(ARGS)

lint: $(VENV)/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

js: $(JS)/node_modules  ## Check the JavaScript package's types and format.
	cd $(JS) && npm run lint

wheels: $(VENV)/has-dev  ## The source archive and a wheel for every platform, in dist/.
	$(BIN)/python -m build --no-isolation --sdist
	platforms=$$($(BIN)/python -c "from naval_env.compiler.toolchain import PLATFORMS; print(*PLATFORMS)") && \
	for each in $$platforms; do NAVAL_PLATFORM=$$each $(BIN)/python -m build --no-isolation --wheel || exit; done

bench: $(VENV)/has-bench
	$(BIN)/python benchmarks/speed.py $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable ".[$*]"
	touch $@

$(JS)/node_modules: $(JS)/package-lock.json
	cd $(JS) && npm ci --ignore-scripts --no-audit --no-fund
	touch $@

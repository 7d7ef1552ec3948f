# Every target sets up what it needs: Python and make are enough.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
CONDA := $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
# Every board in a test writes a drive, and many tests start a Python that should find its bytecode.
FOR_TESTS := $(if $(wildcard /dev/shm),TMPDIR=/dev/shm) PYTHONDONTWRITEBYTECODE= OPENBLAS_NUM_THREADS=1

.PHONY: play web studio web-bench test lint deploy bench speed soak answers tournament recordings pictures reference screens micropython

play: $(READY)
	$(BIN)/pocketbug play $(ARGS)

web: $(READY)
	$(BIN)/pocketbug web pocketbug.html $(ARGS)

studio: $(READY)
	$(BIN)/pocketbug studio studio.html

web-bench: .venv/dev
	$(BIN)/python -m tests.sim.web.bench $(ARGS)

deploy: $(READY)
	$(BIN)/pocketbug deploy $(ARGS)

test: .venv/dev micropython
	$(FOR_TESTS) $(BIN)/pytest -n logical --dist worksteal $(ARGS)

lint: .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=firmware $(BIN)/lint-imports
	npm run --silent lint

bench: $(READY) micropython
	$(BIN)/pocketbug bench $(ARGS)

speed: $(READY) micropython
	$(BIN)/python -m tests.tools.speed $(ARGS)

answers: .venv/dev
	POCKETBUG_RENEW_ANSWERS=1 $(BIN)/pytest tests/levels/test_bugs_levels.py

soak: .venv/dev micropython
	$(FOR_TESTS) $(BIN)/pytest -n logical --dist worksteal -m soak
	$(BIN)/python -m tests.tools.soak 1000000

tournament: $(READY)
	$(BIN)/python -m tests.tools.tournament 200

recordings: $(READY)
	$(BIN)/python -m tests.tools.record

reference: $(READY)
	$(BIN)/python -m tests.tools.reference

screens: $(READY)
	$(BIN)/python -m tests.tools.screens palm pybadge

pictures: $(READY)
	$(BIN)/python -m tests.tools.pictures $(ARGS)

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/dev: $(READY)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund

# The budgets are measured on this version. Without conda, the tests that need it skip.
micropython:
ifneq ($(CONDA),)
	@test -x .micropython/bin/micropython || test -n "$$POCKETBUG_MICROPYTHON" || \
		"$(CONDA)" create --quiet --yes --prefix "$(CURDIR)/.micropython" \
			--override-channels --channel conda-forge micropython=1.29 || \
		echo "MicroPython could not be installed; the tests that need it will skip."
endif

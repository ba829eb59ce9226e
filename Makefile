# Each target sets up what it needs, in .venv and node_modules, the first time that it is used.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Three workers even on two cores, since the tests often wait for a browser or a server.
PYTEST := $(BIN)/pytest --numprocesses 3 --dist worksteal

# Setup leaves modules to be compiled when first used, so their bytecode must be kept.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play setup test test-wide kernels browser site sb3 lint constraints

play: .venv/play.done
	@$(BIN)/redpeg

setup: .venv/dev.done node_modules/.done

test: kernels browser site
	$(PYTEST) -m "not wide"

# Installs, deployment, the site's upgrades and faults, and the widest matrices.
test-wide: kernels browser site
	$(PYTEST) -m wide

# Compiled once here, rather than by each of the tests' workers.
kernels: .venv/dev.done
	@$(BIN)/python -c "from redpeg.solver.warmup import warm_up; warm_up()"

browser: setup
	@tools/need browser

# With this, test-wide also trains with stable-baselines3. On Linux, PyTorch's usual build brings
# gigabytes of CUDA, unless pip has been pointed at its CPU build.
sb3: .venv/dev.done
	$(INSTALL) --no-compile --constraint constraints.txt torch==2.13.0 sb3-contrib==2.9.2

# SERVER=https://games.example.org is where "Play a friend" will lead.
site: setup
	$(BIN)/python -m tools.site $(if $(SERVER),--server '$(SERVER)')

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check

# Pins the newest versions that pyproject.toml allows.
constraints: .venv/dev.done
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --all-extras \
		--group dev --no-header --no-annotate pyproject.toml --output-file constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else \
		"Redpeg needs Python 3.11 or later. Name one like this: make play PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/play.done: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Setting up Redpeg. This takes a minute, the first time only."
	@$(INSTALL) --constraint constraints.txt --editable .
	@touch $@

.venv/dev.done: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --constraint constraints.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt \
		--editable ".[postgres,envs,dask]" --group dev
	@touch $@ .venv/play.done

node_modules/.done: package.json
	@tools/need node
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

# Every target sets up what it needs. PYTHON must be 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo room test test-lowest test-all lint lint-python lint-page bench screenshot catalogues

run: .venv/.run
	@if [ -n "$$EDBOT_TOKEN" ] || grep -Eiqs "^[^#]*EDBOT_TOKEN *= *[\"']?[^[:space:]\"'#]" .env; then \
		exec $(BIN)/edbot run; \
	else \
		echo "No EDBOT_TOKEN is set, so this starts the playground. To go live, send /newbot to"; \
		echo "@BotFather in Telegram, put EDBOT_TOKEN=the-token in .env, and 'make run' again."; \
		exec $(BIN)/edbot demo; \
	fi

demo: .venv/.run
	$(BIN)/edbot demo

room: .venv/.run
	$(BIN)/edbot room $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n auto --maxprocesses 4 -m "not slow" $(ARGS)

test-lowest: build/lowest/.made
	build/lowest/bin/python -m pytest -n 3 --dist worksteal -m lowest $(ARGS)

# More workers than cores, since the slow tests spend half their time waiting.
test-all: .venv/.dev
	$(BIN)/pytest -n 5 --dist worksteal $(ARGS)

lint: lint-python lint-page

lint-python: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@# The service knows no channel: none of Telegram's addresses, and no command.
	! grep -rnE --include='*.py' 'telegram_id|message_id|topic|inline_id|["> `]/[a-z]{3,}\b' edbot/service

# Only this needs Node.
lint-page: .venv/.dev node_modules/.made
	$(BIN)/python -m scripts.page_types
	npm run --silent lint

# Measures the product as it is installed, not this checkout.
bench: .venv/.dev
	$(PYTHON) -m venv --clear build/installed
	build/installed/bin/pip install --quiet '.[postgres]'
	$(BIN)/python -m benchmarks --edbot build/installed/bin/edbot $(ARGS)
	$(BIN)/python -m benchmarks report

screenshot: .venv/.dev
	$(BIN)/python -m scripts.screenshot

catalogues: .venv/.dev
	$(BIN)/python -m scripts.catalogues $(ADD)

build/lowest/.made: .venv/.dev
	$(BIN)/python -m scripts.lowest build/lowest
	@touch $@

node_modules/.made: package.json
	npm install --silent --ignore-scripts --no-audit --no-fund
	@touch $@

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("edbot needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.run: pyproject.toml .venv/.made
	$(BIN)/pip install --quiet --editable '.[postgres]'
	@touch $@

# uv takes seconds over what takes pip a minute.
.venv/.dev: pyproject.toml .venv/.made
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --editable '.[dev]'
	@touch $@ .venv/.run

test:
	python3 -m venv .venv
	.venv/bin/pip install -e . pytest
	.venv/bin/pytest

"""The paper's experiments (its section 4), rerun by `python -m reproduction`. docs/model.md has the results."""

"""Equivalent pairs of formulas, made with SymPy by the paper's four transformations (its section 4.1)."""

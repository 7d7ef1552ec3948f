"""The steps that rewrite the syntax trees, in the order that linker.py runs them."""

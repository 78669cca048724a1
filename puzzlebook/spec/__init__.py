"""Defaults, then template, then book file, then flags -> one frozen, checked description."""

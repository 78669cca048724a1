"""Grids as data, and the tilings that make them. Nothing here knows of pages."""

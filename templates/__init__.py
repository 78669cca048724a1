"""Data only. This file lets `importlib.resources` find the folder in every kind of install."""

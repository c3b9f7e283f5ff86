"""Handouts drawn from their text, and pictures that a GM uploads."""

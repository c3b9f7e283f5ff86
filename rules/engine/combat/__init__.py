"""Attacks and wounds, in named stages that pack rules hook into."""

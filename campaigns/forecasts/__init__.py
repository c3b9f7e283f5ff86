"""Forecast jobs, their scheduler and the worker process."""

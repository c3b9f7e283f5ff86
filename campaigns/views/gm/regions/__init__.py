"""The regions of the dashboard, each with the function that builds it."""

"""The GM's guide to an adventure, which needs no party."""

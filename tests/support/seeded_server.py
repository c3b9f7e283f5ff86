"""The `necropolis` command, with deterministically seeded dice."""

import importlib
import itertools
import os
import sys

import uvicorn
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from necropolis.cli import main
from rules.dice import Dice

if __name__ == "__main__":
    seeds, original_init = itertools.count(int(sys.argv.pop(1))), Dice.__init__
    Dice.__init__ = lambda dice, *args, **kwargs: original_init(
        dice, *args, **kwargs | {"seed": next(seeds)}
    )
    # Every browser test signs in, so reduce the cost of password hashing.
    PBKDF2PasswordHasher.iterations = 1000
    if fight_count := os.environ.get("FORECAST_FIGHTS"):
        start_server = uvicorn.Config.load

        def load_with_short_forecasts(config):
            start_server(config)
            jobs = importlib.import_module("campaigns.forecasts.jobs")
            jobs.FIGHTS = jobs.FIGHTS_IN_PREP = int(fight_count)

        uvicorn.Config.load = load_with_short_forecasts
    main()

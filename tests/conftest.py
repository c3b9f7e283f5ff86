import os

from hypothesis import settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=1000 if os.environ.get("SOAK") else 60,
)
settings.load_profile("seeded")

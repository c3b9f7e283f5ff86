import atexit
import os
import shutil
import tempfile

from necropolis.data_directory import create_data_directory

os.environ["NECROPOLIS_HOME"] = tempfile.mkdtemp(prefix="necropolis-tests-")
# Override `DATABASE_URL`, so that tests never use a production database.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
atexit.register(shutil.rmtree, os.environ["NECROPOLIS_HOME"], ignore_errors=True)
create_data_directory()

from necropolis.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

import importlib.util
import os
import re
from pathlib import Path
from typing import Any

import environ
import tzlocal
from django.core.exceptions import ImproperlyConfigured
from django.utils.csp import CSP

from campaigns.network import AllowedHosts
from necropolis.data_directory import compute_version, get_data_directory, read_secret_key

env = environ.Env()

PACKAGE = Path(__file__).resolve().parent
# Templates and static files are inside the package in a wheel, and beside it in a checkout.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

ICONS = PACKAGE.parent / "rules" / "icons"

DATA_DIRECTORY = get_data_directory()
# django-environ would take a key that starts with "$" for the name of another variable.
SECRET_KEY = os.environ.get("NECROPOLIS_SECRET_KEY") or read_secret_key(DATA_DIRECTORY)
DEBUG = False
ALLOWED_HOSTS = AllowedHosts(env.list("NECROPOLIS_HOSTS", default=[]))

# A club's server, behind an HTTPS proxy.
PUBLIC_URL = env.str("NECROPOLIS_URL", default="").rstrip("/")
PROXIES = env.str("NECROPOLIS_PROXIES", default="127.0.0.1,::1")
if PUBLIC_URL:
    if not (_url_match := re.fullmatch(r"https://([a-z0-9.-]+)(:\d+)?", PUBLIC_URL)):
        raise ImproperlyConfigured(
            "NECROPOLIS_URL is like https://quest.example.org, with no path."
        )
    ALLOWED_HOSTS.append(_url_match[1])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "necropolis",
    "campaigns",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "reversion",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "campaigns.middleware.TextGZipMiddleware",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "campaigns.middleware.RequestValidationMiddleware",
    "campaigns.middleware.ErrorResponseMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "necropolis.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "campaigns.templatetags.pages",
                "campaigns.templatetags.guide",
                "django.templatetags.static",
            ],
        },
    }
]

DATABASE: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIRECTORY / "necropolis.sqlite3",
}
if url := env.str("DATABASE_URL", default=""):
    DATABASE = env.db_url_config(url) if url.startswith(("postgres", "sqlite:")) else {}
    if not DATABASE:
        raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")
ON_SQLITE = "sqlite" in str(DATABASE["ENGINE"])
if not ON_SQLITE and not importlib.util.find_spec("psycopg"):
    raise ImproperlyConfigured('PostgreSQL needs its driver. Install it: pip install ".[postgres]"')
SQLITE_OPTIONS = {
    # A deferred transaction fails at once on a write conflict; an immediate one waits.
    "transaction_mode": "IMMEDIATE",
    "timeout": 5,
    # On macOS, only fullfsync makes the drive write out its own cache. Other systems ignore it.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; "
    "PRAGMA cache_size=-150",
}
DATABASES = {
    "default": {
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": not ON_SQLITE,
        **DATABASE,
        "OPTIONS": (SQLITE_OPTIONS if ON_SQLITE else {"connect_timeout": 5})
        | DATABASE.get("OPTIONS", {}),
    }
}
# For forecasts and throttle counts, which all worker processes must share.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends."
        + ("locmem.LocMemCache" if ON_SQLITE else "db.DatabaseCache"),
        "LOCATION": "necropolis_cache",
        "OPTIONS": {"MAX_ENTRIES": 5000},
    }
}

RULES_VERSION = compute_version("*.py", PACKAGE.parent / "rules")
STATIC_VERSION = compute_version("*", ASSETS / "static", ICONS)
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_ROOT = DATA_DIRECTORY / "static" / STATIC_VERSION
STATICFILES_DIRS = [ASSETS / "static", ("icons", ICONS)]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "necropolis.static_files.BundlingStorage"},
}

# The editor posts a few fields for each row of a table.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000

AUTHENTICATION_BACKENDS = ["campaigns.backends.StaffPermissionBackend"]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"}
]
SESSION_ENGINE = f"django.contrib.sessions.backends.{'cached_db' if ON_SQLITE else 'db'}"
# Game nights are weeks apart.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# Cookies ignore ports, so Django's own names would clash with any other app on this laptop.
SESSION_COOKIE_NAME = "necropolis-session"
CSRF_COOKIE_NAME = "necropolis-csrf"
CSRF_COOKIE_HTTPONLY = True
# Browsers ignore this header on plain HTTP, and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if PUBLIC_URL else None
SECURE_CSP = {
    "default-src": [CSP.SELF],
    "img-src": [CSP.SELF, "data:"],
    "media-src": ["blob:"],
    "object-src": [CSP.NONE],
    "base-uri": [CSP.NONE],
    "form-action": [CSP.SELF],
    "frame-ancestors": [CSP.NONE],
}

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = tzlocal.get_localzone_name() or "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"terminal": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "loggers": {
        "django": {"handlers": ["terminal"], "propagate": False},
        "campaigns": {"handlers": ["terminal"], "propagate": False},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}

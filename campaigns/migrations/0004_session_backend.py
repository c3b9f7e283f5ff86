from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations


def update_session_backends(apps: Any, schema_editor: Any) -> None:
    """Keep GMs signed in: a session names its backend by a path that has changed."""
    sessions = apps.get_model("sessions", "Session").objects.using(schema_editor.connection.alias)
    store = SessionStore()
    for session in sessions:
        data = store.decode(session.session_data)
        if BACKEND_SESSION_KEY in data:
            data[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
            sessions.filter(pk=session.pk).update(session_data=store.encode(data))


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_warrior_and_record_columns"),
        ("sessions", "0001_initial"),
    ]

    operations = [migrations.RunPython(update_session_backends, migrations.RunPython.noop)]

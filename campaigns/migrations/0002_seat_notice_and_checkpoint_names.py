from typing import Any

from django.db import migrations, models

from rules.content.search_text import fold_for_search


def fold_search_words(apps: Any, schema_editor: Any) -> None:
    """Remove accents and apostrophes from the column that the chronicle is searched by."""
    actions = apps.get_model("campaigns", "Action").objects.using(schema_editor.connection.alias)
    for pk, words in list(actions.values_list("pk", "words")):
        if (folded := fold_for_search(words)) != words:
            actions.filter(pk=pk).update(words=folded)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0001_initial")]

    operations = [
        migrations.AddField("seat", "notice", models.TextField(blank=True, default="")),
        migrations.AlterField("action", "checkpoint", models.TextField(blank=True)),
        migrations.RunPython(fold_search_words, migrations.RunPython.noop),
    ]

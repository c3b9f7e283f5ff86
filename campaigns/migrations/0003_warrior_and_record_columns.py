import django.db.models.deletion
import django.db.models.fields.json
import django.db.models.functions.comparison
import django.db.models.functions.text
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_seat_notice_and_checkpoint_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="adventurerecord",
            name="expedition_key",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.text.Concat(
                    models.Value("expeditions/"),
                    django.db.models.fields.json.KeyTextTransform("expedition", "state"),
                    output_field=models.TextField(),
                ),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddField(
            model_name="adventurerecord",
            name="fate",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.fields.json.KeyTextTransform("fate", "state"),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddField(
            model_name="adventurerecord",
            name="gold_won",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.Coalesce(
                    django.db.models.functions.comparison.Cast(
                        django.db.models.fields.json.KeyTextTransform("gold_won", "state"),
                        models.BigIntegerField(),
                    ),
                    0,
                    output_field=models.BigIntegerField(),
                ),
                output_field=models.BigIntegerField(),
            ),
        ),
        migrations.AddField(
            model_name="adventurerecord",
            name="kills",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.Coalesce(
                    django.db.models.functions.comparison.Cast(
                        django.db.models.fields.json.KeyTextTransform("kills", "state"),
                        models.BigIntegerField(),
                    ),
                    0,
                    output_field=models.BigIntegerField(),
                ),
                output_field=models.BigIntegerField(),
            ),
        ),
        migrations.AddField(
            model_name="adventurerecord",
            name="warrior_key",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.text.Concat(
                    models.Value("warriors/"),
                    django.db.models.fields.json.KeyTextTransform("warrior", "state"),
                    output_field=models.TextField(),
                ),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddField(
            model_name="warrior",
            name="gold",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.Coalesce(
                    django.db.models.functions.comparison.Cast(
                        django.db.models.fields.json.KeyTextTransform("gold", "state"),
                        models.BigIntegerField(),
                    ),
                    0,
                    output_field=models.BigIntegerField(),
                ),
                output_field=models.BigIntegerField(),
            ),
        ),
        migrations.AddField(
            model_name="warrior",
            name="kind",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.fields.json.KeyTextTransform("entry", "state"),
                output_field=models.TextField(),
            ),
        ),
        migrations.AddField(
            model_name="warrior",
            name="level",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.Coalesce(
                    django.db.models.functions.comparison.Cast(
                        django.db.models.fields.json.KeyTextTransform("level", "state"),
                        models.BigIntegerField(),
                    ),
                    0,
                    output_field=models.BigIntegerField(),
                ),
                output_field=models.BigIntegerField(),
            ),
        ),
        migrations.AddField(
            model_name="adventurerecord",
            name="expedition",
            field=models.ForeignObject(
                from_fields=["party", "expedition_key"],
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="records",
                to="campaigns.expedition",
                to_fields=["party", "key"],
            ),
        ),
        migrations.AddField(
            model_name="adventurerecord",
            name="warrior",
            field=models.ForeignObject(
                from_fields=["party", "warrior_key"],
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="records",
                to="campaigns.warrior",
                to_fields=["party", "key"],
            ),
        ),
    ]

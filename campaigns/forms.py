"""Forms of the pages outside the admin."""

from django import forms

from campaigns.library.cache import get_library
from rules.content.schema.fields import BATTLE_LEVELS
from rules.engine.commands.party import list_adventure_choices


def get_adventure_levels() -> dict[str, int]:
    return {key: level for key, _, level in list_adventure_choices(get_library())}


class NewPartyForm(forms.Form):
    name = forms.CharField(max_length=60, required=False)
    adventure = forms.ChoiceField(choices=lambda: [(key, key) for key in get_adventure_levels()])
    level = forms.IntegerField(
        min_value=BATTLE_LEVELS[0], max_value=BATTLE_LEVELS[-1], required=False
    )
    key = forms.CharField(max_length=64, required=False)
    own_warriors = forms.BooleanField(required=False)

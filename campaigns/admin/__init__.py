from django.contrib import admin

from campaigns import models
from campaigns.admin import accounts, adventures, games, imports, packs  # noqa: F401
from campaigns.admin.entries import EntryAdmin

admin.site.site_header = admin.site.site_title = "Necropolis"
admin.site.index_title = "Adventures and all that they draw on"
admin.site.register(
    [model for model in models.ENTRY_MODELS.values() if not admin.site.is_registered(model)],
    EntryAdmin,
)

"""An imported table as an entry, ready to be previewed and saved."""

from campaigns.library import cache as library_cache
from campaigns.library.adventures import find_free_slug
from rules.content.importers.tables import ImportedTable, build_table_entry
from rules.content.library import OWN_PACK_ID, RawEntry

# Each entry with its pack.
type ImportedEntries = list[tuple[str, RawEntry]]


def build_table_entries(
    table: ImportedTable, title: str, replaces: str = "", slug: str = ""
) -> ImportedEntries:
    compiled = library_cache.get_library()
    data = {"title": title[:120], **build_table_entry(compiled, table)}
    data |= {"replaces": replaces} if replaces else {}
    return [
        (OWN_PACK_ID, RawEntry("table", slug or find_free_slug(title, compiled.index.slugs), data))
    ]

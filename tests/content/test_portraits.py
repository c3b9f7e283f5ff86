from pathlib import Path

import pytest
from PIL import Image

from rules.content.loader import list_bundled_directories, load_bundled_library
from rules.content.schema.entries import Monster

PACKS = ["base", "catacombs", "dark-necropolis", "cave-mods", "bestiary"]


@pytest.mark.parametrize("pack", PACKS)
def test_every_monster_has_a_small_credited_portrait_and_none_is_spare(pack):
    (directory,) = (
        directory / "portraits"
        for directory in list_bundled_directories()
        if directory.name == pack
    )
    monsters = [
        monster
        for monster in load_bundled_library().list_entries(Monster)
        # A passer-by is a profile for any improvised person, so it has no portrait.
        if monster.id.startswith(f"{pack}:") and "passer-by" not in monster.tags
    ]
    assert [monster.id for monster in monsters if not monster.picture] == []
    files = list(directory.glob("*.webp"))
    assert {Path(monster.picture).name for monster in monsters} == {file.name for file in files}
    credit_words = (directory / "CREDITS.txt").read_text().split()
    for file in files:
        with Image.open(file) as picture:
            assert picture.size == (192, 192)
        assert file.stat().st_size < 10_000
        assert file.name in credit_words


@pytest.mark.parametrize("monster_slug", ["fountain-guardian", "fountain-wizard"])
def test_the_fountains_smiling_dead_share_a_face_with_no_other_monster(monster_slug):
    names = {
        monster.id: Path(monster.picture).name
        for monster in load_bundled_library().list_entries(Monster)
    }
    portrait_name = names.pop(f"dark-necropolis:{monster_slug}")
    assert portrait_name not in names.values()

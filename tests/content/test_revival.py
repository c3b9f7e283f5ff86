"""A Warrior who is lost for good cannot be revived by any means."""

from rules.content.loader import load_bundled_library
from rules.content.validation import find_steps
from tests.support.table import GameTable


def lose_elf_to_fountain():
    table = GameTable().strip_kit().disable_events().start_at("fountain-of-immortality")
    table.set_flags(inverted=False, guardians_risen=True)
    table.world.get_figure_state(table.get_id("elf")).flags["fountain_drinks"] = 1
    draught = [3] * (table.get_stat("elf", "wounds") // 5)
    table.use_option("drink", "elf", dice=[*draught, 1]).answer_all_prompts()
    assert table.get_flag("joined_the_guardians", "elf")
    return table.start_at("tomb-of-bnakkar").set_flags(tomb_cache_found=True)


def test_the_tomb_potions_revive_the_dead_but_not_a_guardian_of_the_fountain():
    table = lose_elf_to_fountain()
    initiative = table.get_stat("elf", "initiative")
    table.run_command("kill", who=[table.get_id("dwarf")]).use_option("drink-potions", dice=[4])
    assert table.get_wounds("dwarf") == 4
    assert not table.world.is_alive(table.get_id("elf"))
    assert table.get_stat("elf", "initiative") == initiative


def test_the_dawnstone_does_not_revive_a_guardian_of_the_fountain():
    table = (
        lose_elf_to_fountain()
        .give_features("dwarf", "dawnstone")
        .use_option("use", "dwarf", on="elf")
    )
    assert not table.world.is_alive(table.get_id("elf"))


def test_the_dawnstone_does_not_revive_an_entombed_plunderer():
    table = (
        GameTable("catacombs-6")
        .answer_all_prompts()
        .strip_kit()
        .give_features("dwarf", "dawnstone")
    )
    table.world.get_figure_state(table.get_id("elf")).flags["quest_entombed"] = True
    table.run_command("kill", who=[table.get_id("elf")]).use_option("use", "dwarf", on="elf")
    assert not table.world.is_alive(table.get_id("elf"))


def test_every_step_that_revives_is_inside_an_attempt_that_a_rule_can_cancel():
    unguarded_entries = []
    for entry in load_bundled_library().by_id.values():
        guarded_steps = {
            id(step)
            for attempt in find_steps(entry, "attempt")
            if attempt.attempt in ("casting", "revival")
            for step in find_steps(attempt, "heal")
        }
        if any(step.revive and id(step) not in guarded_steps for step in find_steps(entry, "heal")):
            unguarded_entries.append(entry.id)
    assert unguarded_entries == []

"""Warriors and adventure records as rows that can be listed, filtered and joined."""

from campaigns import models
from tests.factories import PartyFactory, SeatFactory
from tests.support.admin_pages import get_admin_url


def test_columns_and_relations_follow_the_state(gm):
    PartyFactory(level=1)
    gm.run_command(
        "add-monsters", place=gm.game.expedition.focus, monster="catacombs:mummy", count=1
    )
    gm.run_command("kill", who=list(gm.game.monsters), by=gm.get_id("Hroth"))
    record = models.AdventureRecord.objects.get(kills=1)
    warrior = record.warrior
    assert (warrior.name, warrior.kind, warrior.level) == ("Hroth", "base:barbarian", 7)
    assert (record.gold_won, warrior.gold) == (450, 2550)
    assert record.expedition.records.count() == 4
    assert list(models.AdventureRecord.objects.filter(warrior__gold=2550)) == [record]
    gm.step_history("undo")
    assert warrior.records.get().kills == 0


def test_the_admin_lists_only_a_gms_own_and_changes_none(gm):
    other = SeatFactory(party__name="Strangers").party
    for model in (models.Warrior, models.AdventureRecord):
        page = gm.client.get(get_admin_url(model, "changelist")).text
        assert (page.count(">Hroth<"), "Strangers" in page) == (1, False)
        own_url = get_admin_url(model, "change", model.objects.filter(party=gm.party).first().pk)
        assert (gm.client.get(own_url).status_code, gm.client.post(own_url).status_code) == (
            200,
            403,
        )
        other_url = get_admin_url(model, "change", model.objects.filter(party=other).first().pk)
        assert gm.client.get(other_url).status_code == 302

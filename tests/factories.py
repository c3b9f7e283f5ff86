"""Factories for the rows that tests need. Each goes through the service that the app uses."""

import factory
from django.contrib.auth.models import User
from factory.django import DjangoModelFactory, Password

from campaigns import models
from campaigns.library import cache as library_cache
from campaigns.library import persistence
from campaigns.services import actions, seats
from rules.content.library import OWN_PACK_ID, RawEntry
from rules.dice import Dice
from rules.engine.commands.party import Begin


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    class Params:
        is_owner = factory.Trait(is_staff=True, is_superuser=True)

    username = factory.Sequence("gm-{}".format)
    password = Password(None)


class PartyFactory(DjangoModelFactory):
    """`level` is the ready-made Warriors' Battle-level, or None for a party with no Warriors."""

    class Meta:
        model = models.Party

    owner = factory.SubFactory(UserFactory)
    name = factory.Sequence("Party {}".format)
    adventure = "dark-necropolis"
    level = 7

    @classmethod
    def _create(cls, model_class, owner, name, adventure, level):
        begin = Begin(adventure=adventure, ready_made=level)
        return actions.create_party(owner, name, begin, Dice(seed=1))


class SeatFactory(DjangoModelFactory):
    class Meta:
        model = models.Seat

    party = factory.SubFactory(PartyFactory)

    @classmethod
    def _create(cls, model_class, party):
        return seats.create_seat(party)


class EntryFactory(factory.Factory):
    """Stores an entry of any `kind`. Other keyword arguments are its fields, in pack format."""

    class Meta:
        model = models.Entry

    kind = "procedure"
    pack = OWN_PACK_ID
    slug = factory.Sequence("entry-{}".format)
    title = factory.LazyAttribute(lambda entry: entry.slug.capitalize())

    @classmethod
    def _create(cls, model_class, kind, pack, slug, **fields):
        packs = persistence.build_packs_with_entries([(pack, RawEntry(kind, slug, fields))])
        persistence.save_packs(packs, "")
        return library_cache.get_row(f"{pack}:{slug}")

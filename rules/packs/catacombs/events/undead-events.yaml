# The book names the villains, the Curse and the kinds of monster. The numbers are the app's own.
decks:
  # Drawing from this and then from the pile that it names is the same as shuffling the two together.
  - id: mixed-events
    title: Mixed Event cards
    tags: [minor]
    origin: book
    cards:
      - {id: undead, title: A Catacombs of Terror card, copies: 17, do: [{draw: undead-events}]}
      - {id: base, title: A Warhammer Quest card, copies: 19, do: [{draw: base-events}]}

  - id: undead-events
    title: Undead Event cards
    origin: house
    cards:
      - id: monsters
        title: Monsters (any M card)
        copies: 8
        if: not basic_game_events or party_level > 1
        do: &by-level [{call: event-monsters-by-level}]

      - id: skeletons
        title: Skeletons (M)
        copies: 2
        if: &as-printed basic_game_events and party_level <= 1
        monsters: [{monster: skeleton, count: 1D6}]

      - id: skeleton-spearmen
        title: Skeleton Spearmen (M)
        if: *as-printed
        monsters: [{monster: skeleton-spearman, count: 1D6}]

      - id: skeleton-archers
        title: Skeleton Archers (M)
        if: *as-printed
        monsters: [{monster: skeleton-archer, count: 1D3+1}]

      - id: zombies
        title: Zombies (M)
        if: *as-printed
        monsters: [{monster: zombie, count: 1D6+1}]

      - id: ghouls
        title: Ghouls (M)
        if: *as-printed
        monsters: [{monster: ghoul, count: 1D3+1}]

      - id: carrion
        title: Carrion (M)
        if: *as-printed
        monsters: [{monster: carrion, count: 1}]

      - id: tomb-guardians
        title: Tomb Guardians (M)
        if: *as-printed
        monsters: [{monster: tomb-guardian-basic, count: 1D2}]

      - id: old-bones
        title: Old Bones (E)
        do:
          - let: {as_printed: true}
          - call: event-card-or-table
          - {call: old-bones-event, if: as_printed}

      - id: scorpions
        title: Scorpions (E)
        do:
          - let: {as_printed: true}
          - call: event-card-or-table
          - {call: scorpions-event, if: as_printed}

      - id: trap
        title: Trap (E)
        do:
          - let: {as_printed: true}
          - call: event-card-or-table
          - {call: trap-event, if: as_printed}

      - id: grave-dust
        title: Grave Dust (E)
        do:
          - let: {as_printed: true}
          - call: event-card-or-table
          - {call: grave-dust-event, if: as_printed}

      - id: dead-whisper
        title: The Dead Whisper (E)
        do:
          - let: {as_printed: true}
          - call: event-card-or-table
          - {call: dead-whisper-event, if: as_printed}

      - id: curse-of-the-dread-king
        title: Curse of the Dread King
        if: basic_game_events
        text: The roll for the monsters in his Throne Room is at −1. Another card follows.
        do:
          - say: >-
              The lantern burns blue, and each of you feels a cold thumb pressed to your forehead.
              Far below, somebody has counted you.
          - set: cursed_by_the_king
          - let: {another_card: true}

      - id: luthor
        title: Luthor (M)
        if: basic_game_events and not luthor_lurking
        do:
          - if: *as-printed
            then:
              - spawn: luthor
            else: *by-level

      - id: laranscheld
        title: Gunther Laranscheld (M)
        if: basic_game_events and not laranscheld_card_out
        do:
          - if: *as-printed
            then:
              - note: Put the Grimoire in the corner furthest from the Warriors, and him beside it.
              # With nobody else there, his own rule brings the minions.
              - let: {in_company: any(monsters)}
              - spawn: laranscheld-basic
              - {table: undead-minions, if: in_company}
            else: *by-level

      - id: dread-king
        title: The Dread King (M)
        if: basic_game_events and not king_card_out and not (event_is_unexpected and party_level <= 1)
        do:
          - if: *as-printed
            then:
              - note: Put his throne in the corner furthest from the Warriors, with his minions round it.
              - spawn: dread-king-basic
              - table: undead-minions
            else: *by-level

      # This takes the place of his card during an Unexpected Event, so the real one stays in the deck.
      - id: dread-king-unexpected
        title: The Dread King (shuffled back)
        if: basic_game_events and not king_card_out and event_is_unexpected and party_level <= 1
        text: He never comes as an Unexpected Event. Draw another card, and then shuffle his back in.
        do:
          - let: {another_card: true}

procedures:
  - id: grave-dust-event
    title: Grave Dust
    do:
      - say: A shelf of burial urns gives way, and the air turns thick and grey.
      - test: toughness
        who: here where standing
        label: Holding your breath
        fail:
          - wound: 1D3

  - id: dead-whisper-event
    title: The Dead Whisper
    do:
      - each: random(here where standing)
        do:
          - say: The skulls in the wall begin to murmur, and they know the name of {actor}.
          - test: willpower
            label: Hearing them out
            pass:
              - say: One of them tells where it hid its savings.
              - gold: 1D6 x 10 x actor.level
            fail:
              - say: They tell {actor} how it will end.
              - {give: shaken-by-whispers, to: actor, turns: 3}

traits:
  - id: shaken-by-whispers
    title: Shaken
    group: state
    text: −1 to hit, and to tests against Fear and Terror, for three turns.
    modifiers: {to_hit: -1, nerve: -1}

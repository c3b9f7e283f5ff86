# A mod answers `monster_card`, and can cancel `hazard_card` to put a table in the card's place.
# A card lets `another_card` or `treasure_found` be true, and whoever drew it acts on that.
decks:
  - id: base-events
    title: Warhammer Quest Event cards
    origin: community
    cards:
      - id: monsters
        title: Monsters (any M card)
        copies: 12
        if: party_level > 1
        text: The monsters come from the table for the party’s Battle-level.
        do: [{emit: monster_card}]
      - id: giant-bats
        title: 2D6 Giant Bats
        if: party_level <= 1
        monsters: [{monster: giant-bat, count: 2D6}]
      - id: giant-rats
        title: 2D6 Giant Rats
        if: party_level <= 1
        monsters: [{monster: giant-rat, count: 2D6}]
      - id: giant-spiders
        title: 2D6 Giant Spiders
        if: party_level <= 1
        monsters: [{monster: giant-spider, count: 2D6}]
      - id: snotlings
        title: 2D6 Snotlings
        if: party_level <= 1
        monsters: [{monster: snotling, count: 2D6}]
      - id: skaven
        title: 2D6 Skaven
        if: party_level <= 1
        monsters: [{monster: skaven, count: 2D6}]
      - id: goblin-archers
        title: 6 Goblin Archers, and another card
        if: party_level <= 1
        monsters: [{monster: goblin-archer, count: 6}]
        do: [{let: {another_card: true}}]
      - id: goblin-spearmen
        title: 6 Goblin Spearmen
        if: party_level <= 1
        monsters: [{monster: goblin-spearman, count: 6}]
      - id: goblins
        title: 1D6 Goblin Spearmen and 1D6 Archers
        if: party_level <= 1
        monsters: [{monster: goblin-spearman, count: 1D6}, {monster: goblin-archer, count: 1D6}]
      - id: orcs
        title: 6 Orcs
        if: party_level <= 1
        monsters: [{monster: orc, count: 6}]
      - id: orc-band
        title: 1D6 Orcs and 1D6 Orc Archers
        if: party_level <= 1
        monsters: [{monster: orc, count: 1D6}, {monster: orc-archer, count: 1D6}]
      - id: minotaur
        title: A Minotaur, and another card
        if: party_level <= 1
        monsters: [{monster: minotaur, count: 1}]
        do: [{let: {another_card: true}}]
      - id: minotaurs
        title: 1D3 Minotaurs
        if: party_level <= 1
        monsters: [{monster: minotaur, count: 1D3}]

      - id: cave-in
        title: Cave-in
        do: [{attempt: hazard_card, do: [{call: cave-in-event}]}]
      - id: dead-body
        title: Dead Body
        do: [{attempt: hazard_card, do: [{call: dead-body-event}]}]
      - id: dying-dwarf
        title: Dying Dwarf
        do: [{attempt: hazard_card, do: [{call: dying-dwarf-event}]}]
      - id: portcullis
        title: Portcullis
        do: [{attempt: hazard_card, do: [{call: portcullis-event}]}]
      - id: old-bones
        title: Old Bones
        do: [{attempt: hazard_card, do: [{call: old-bones-event}]}]
      - id: scorpions
        title: Scorpions
        do: [{attempt: hazard_card, do: [{call: scorpions-event}]}]
      - id: trap
        title: Trap
        do: [{attempt: hazard_card, do: [{call: trap-event}]}]

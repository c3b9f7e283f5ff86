# A find goes to `holder`, marked with `value`, if the caller has named one. If not, the GM is asked.
decks:
  - id: treasure-cards
    title: Treasure cards
    tags: [treasure]
    cards:
      - id: orb-of-sigmar
        title: Orb of Sigmar
        do:
          - {give: orb-of-sigmar, if: not holder}
          - {give: orb-of-sigmar, to: holder, value: value}
      - id: talisman-of-alcadizzar
        title: Talisman of Alcadizzar
        do:
          - {give: talisman-of-alcadizzar, if: not holder}
          - {give: talisman-of-alcadizzar, to: holder, value: value}
      - id: stone-icon-of-ghamaluk
        title: Stone Icon of Ghamaluk
        do:
          - {give: stone-icon-of-ghamaluk, if: not holder}
          - {give: stone-icon-of-ghamaluk, to: holder, value: value}
      - id: kingshield-of-tilea
        title: Kingshield of Tilea
        do:
          - {give: kingshield-of-tilea, if: not holder}
          - {give: kingshield-of-tilea, to: holder, value: value}
      - id: amulet-of-charadris
        title: Amulet of Charadris
        do:
          - {give: amulet-of-charadris, if: not holder}
          - {give: amulet-of-charadris, to: holder, value: value}
      - id: axe-of-khemri
        title: Axe of Khemri
        do:
          - {give: axe-of-khemri, if: not holder}
          - {give: axe-of-khemri, to: holder, value: value}
      - id: blessed-gem
        title: Blessed Gem
        do:
          - {give: blessed-gem, if: not holder}
          - {give: blessed-gem, to: holder, value: value}
      - id: chalice-of-vigour
        title: Chalice of Vigour
        do:
          - {give: chalice-of-vigour, if: not holder}
          - {give: chalice-of-vigour, to: holder, value: value}
      - id: helm-of-alcadizzar
        title: Helm of Alcadizzar
        do:
          - {give: helm-of-alcadizzar, if: not holder}
          - {give: helm-of-alcadizzar, to: holder, value: value}
      - id: silver-stone
        title: Silver Stone
        do:
          - {give: silver-stone, if: not holder}
          - {give: silver-stone, to: holder, value: value}
      - id: healing-potion
        title: Healing Potion (all Wounds)
        copies: 2
        do:
          - {give: healing-potion, if: not holder}
          - {give: healing-potion, to: holder, value: value}
      - id: potion-of-healing
        title: Potion of Healing (1D6)
        copies: 2
        do:
          - {give: potion-of-healing, if: not holder}
          - {give: potion-of-healing, to: holder, value: value}
      - id: potion-of-strength
        title: Potion of Strength
        do:
          - {give: potion-of-strength, if: not holder}
          - {give: potion-of-strength, to: holder, value: value}
      - id: potion-of-toughness
        title: Potion of Toughness
        do:
          - {give: potion-of-toughness, if: not holder}
          - {give: potion-of-toughness, to: holder, value: value}
      - id: bandages
        title: Bandages
        copies: 2
        do:
          - {give: bandages, if: not holder}
          - {give: bandages, to: holder, value: value}
      - id: provisions
        title: Provisions
        copies: 2
        do:
          - {give: provisions, if: not holder}
          - {give: provisions, to: holder, value: value}

  # Drawing from this and then from the pile that it names is the same as shuffling the two together.
  - id: mixed-treasure-cards
    title: Mixed Treasure cards
    tags: [minor]
    origin: book
    cards:
      - {id: undead, title: A Catacombs of Terror card, copies: 20, do: [{draw: treasure-cards}]}
      - {id: base, title: A Warhammer Quest card, copies: 20, do: [{draw: base-treasure-cards}]}

flags:
  - {id: mix_treasure_cards, title: Treasure cards are shuffled with the base game’s, setting: true}
  - id: roll_for_treasure_deck
    title: A die picks the Treasure deck (1-3 the base game’s, 4-6 Undead)
    setting: true

tables:
  - id: which-treasure-deck
    title: Which Treasure deck
    tags: [minor]
    origin: book
    rows:
      - {roll: 1-3, title: Warhammer Quest, do: [{draw: base-treasure-cards}]}
      - {roll: 4-6, title: Catacombs of Terror, do: [{draw: treasure-cards}]}

  - id: objective-room-finds
    title: Objective room treasure
    tags: [treasure]
    stands_for: "Roleplay Book: Objective Room Treasure Table"
    dice: D16
    rows:
      - roll: 1
        title: Brooch of Power
        do:
          - {give: brooch-of-power, if: not holder}
          - {give: brooch-of-power, to: holder, value: value}
      - roll: 2
        title: Dawnstone
        do:
          - {give: dawnstone, if: not holder}
          - {give: dawnstone, to: holder, value: value}
      - roll: 3
        title: Wand of Diabolum
        do:
          - {give: wand-of-diabolum, if: not holder}
          - {give: wand-of-diabolum, to: holder, value: value}
      - roll: 4
        title: Ring of Cheshnakk
        do:
          - {give: ring-of-cheshnakk, if: not holder}
          - {give: ring-of-cheshnakk, to: holder, value: value}
      - roll: 5
        title: Hammer of Sigmar
        do:
          - {give: hammer-of-sigmar, if: not holder}
          - {give: hammer-of-sigmar, to: holder, value: value}
      - roll: 6
        title: Blade of Leaping Gold
        do:
          - {give: blade-of-leaping-gold, if: not holder}
          - {give: blade-of-leaping-gold, to: holder, value: value}
      - roll: 7
        title: Frostblade
        do:
          - {give: frostblade, if: not holder}
          - {give: frostblade, to: holder, value: value}
      - roll: 8
        title: Rending Sword
        do:
          - {give: rending-sword, if: not holder}
          - {give: rending-sword, to: holder, value: value}
      - roll: 9
        title: Gromril Blade
        do:
          - {give: gromril-blade, if: not holder}
          - {give: gromril-blade, to: holder, value: value}
      - roll: 10
        title: Sword of Vengeance
        do:
          - {give: sword-of-vengeance, if: not holder}
          - {give: sword-of-vengeance, to: holder, value: value}
      - roll: 11
        title: Blade of Leaping Bronze
        do:
          - {give: blade-of-leaping-bronze, if: not holder}
          - {give: blade-of-leaping-bronze, to: holder, value: value}
      - roll: 12
        title: Surefire Bow
        do:
          - {give: surefire-bow, if: not holder}
          - {give: surefire-bow, to: holder, value: value}
      - roll: 13
        title: Enchanted Shield
        do:
          - {give: enchanted-shield, if: not holder}
          - {give: enchanted-shield, to: holder, value: value}
      - roll: 14
        title: Shield of Ptolos
        do:
          - {give: shield-of-ptolos, if: not holder}
          - {give: shield-of-ptolos, to: holder, value: value}
      - roll: 15
        title: Armour of Dargan
        do:
          - {give: armour-of-dargan, if: not holder}
          - {give: armour-of-dargan, to: holder, value: value}
      - roll: 16
        title: Sceptre of Zandri
        do:
          - {give: sceptre-of-zandri, if: not holder}
          - {give: sceptre-of-zandri, to: holder, value: value}

  - id: event-finds
    title: Treasure after an Event
    tags: [minor]
    origin: book
    rows:
      - {roll: 1, title: Gold, do: [{call: gold-treasure}]}
      - {roll: 2-4, title: A Treasure card, do: [{call: treasure-card}]}
      - {roll: 5-6, title: Dungeon room treasure, do: [{call: dungeon-room-treasure}]}

procedures:
  - id: treasure-card
    title: A Treasure card
    do:
      - if: roll_for_treasure_deck and not all_cards_mixed
        then: [{table: which-treasure-deck}]
        else:
          - if: mix_treasure_cards or all_cards_mixed
            then: [{draw: mixed-treasure-cards}]
            else: [{draw: treasure-cards}]

  - id: treasure-card-for-actor
    title: A Treasure card for one Warrior
    takes: [mark]
    do:
      - then:
          - let: {holder: actor, value: mark}
          - call: treasure-card

  - id: objective-room-treasure
    title: Objective room treasure
    do:
      - table: objective-room-finds

  - id: event-prize-for-actor
    title: Objective room treasure for one Warrior
    do:
      - then:
          - let: {holder: actor, value: 0}
          - call: objective-room-treasure

  - id: event-treasure
    title: Treasure after an Event
    do:
      - table: event-finds

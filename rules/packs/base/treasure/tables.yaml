# A find goes to `holder`, marked with `value`, if the caller has named one. If not, the GM is asked.
tables:
  - id: dungeon-room-finds
    title: Dungeon room treasure
    tags: [treasure]
    stands_for: "Roleplay Book: Dungeon Room Treasure Table"
    dice: D20
    rows:
      - roll: 1
        title: Heartseeker
        do:
          - {give: heartseeker, if: not holder}
          - {give: heartseeker, to: holder, value: value}
      - roll: 2
        title: Sword of Stone
        do:
          - {give: sword-of-stone, if: not holder}
          - {give: sword-of-stone, to: holder, value: value}
      - roll: 3
        title: Blade of Leaping Copper
        do:
          - {give: blade-of-leaping-copper, if: not holder}
          - {give: blade-of-leaping-copper, to: holder, value: value}
      - roll: 4
        title: Blade of Slicing
        do:
          - {give: blade-of-slicing, if: not holder}
          - {give: blade-of-slicing, to: holder, value: value}
      - roll: 5
        title: Eltharion’s Bow
        do:
          - {give: eltharions-bow, if: not holder}
          - {give: eltharions-bow, to: holder, value: value}
      - roll: 6
        title: Helmet of Farseeing
        do:
          - {give: helmet-of-farseeing, if: not holder}
          - {give: helmet-of-farseeing, to: holder, value: value}
      - roll: 7
        title: Ogre Slayer
        do:
          - {give: ogre-slayer, if: not holder}
          - {give: ogre-slayer, to: holder, value: value}
      - roll: 8
        title: Undead Bane
        do:
          - {give: undead-bane, if: not holder}
          - {give: undead-bane, to: holder, value: value}
      - roll: 9
        title: Dispel Magic Scroll
        do:
          - {give: dispel-magic-scroll, if: not holder}
          - {give: dispel-magic-scroll, to: holder, value: value}
      - roll: 10
        title: Energy Jewel
        do:
          - {give: energy-jewel, if: not holder}
          - {give: energy-jewel, to: holder, value: value}
      - roll: 11
        title: Crown of Night
        do:
          - {give: crown-of-night, if: not holder}
          - {give: crown-of-night, to: holder, value: value}
      - roll: 12
        title: Boots of Swiftness
        do:
          - {give: boots-of-swiftness, if: not holder}
          - {give: boots-of-swiftness, to: holder, value: value}
      - roll: 13
        title: Potion of Healing (1D6)
        do:
          - {give: potion-of-healing, if: not holder}
          - {give: potion-of-healing, to: holder, value: value}
      - roll: 14
        title: Potion of Invisibility
        do:
          - {give: potion-of-invisibility, if: not holder}
          - {give: potion-of-invisibility, to: holder, value: value}
      - roll: 15
        title: Potion of Strength
        do:
          - {give: potion-of-strength, if: not holder}
          - {give: potion-of-strength, to: holder, value: value}
      - roll: 16
        title: Potion of Toughness
        do:
          - {give: potion-of-toughness, if: not holder}
          - {give: potion-of-toughness, to: holder, value: value}
      - roll: 17
        title: Protection Ring
        do:
          - {give: protection-ring, if: not holder}
          - {give: protection-ring, to: holder, value: value}
      - roll: 18
        title: Bracelet of Ashain
        do:
          - {give: bracelet-of-ashain, if: not holder}
          - {give: bracelet-of-ashain, to: holder, value: value}
      - roll: 19
        title: Potion of Healing (1D6)
        do:
          - {give: potion-of-healing, if: not holder}
          - {give: potion-of-healing, to: holder, value: value}
      - roll: 20
        title: Undead Bane
        do:
          - {give: undead-bane, if: not holder}
          - {give: undead-bane, to: holder, value: value}

procedures:
  - id: dungeon-room-treasure
    title: Dungeon room treasure
    do:
      - table: dungeon-room-finds

  - id: dungeon-room-treasure-for-actor
    title: Dungeon room treasure for one Warrior
    takes: [mark]
    do:
      - then:
          - let: {holder: actor, value: mark}
          - table: dungeon-room-finds

  - id: gold-treasure
    title: A heap of gold
    origin: community
    do:
      - each: here
        at_once: true
        do:
          - ask: "How many dice does {actor} risk? Each pip is 10 gold, but a single 1 loses it all."
            id: gold-dice
            who: actor
            least: 1
            most: 20
            as: risked
            do:
              - let: {thrown: faces((risked)D6)}
                label: "{actor} digs for gold"
                by: actor
              - if: 1 in thrown
                then:
                  - say: "{actor} comes away with nothing."
                else:
                  - gold: sum(thrown) x 10

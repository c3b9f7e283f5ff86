# A find goes to `holder`, marked with `value`, if the caller has named one. If not, the GM is asked.
decks:
  - id: base-treasure-cards
    title: Warhammer Quest Treasure cards
    origin: house
    tags: [treasure]
    cards:
      - id: healing-potion
        title: Healing Potion (all Wounds)
        copies: 2
        do:
          - {give: healing-potion, if: not holder}
          - {give: healing-potion, to: holder, value: value}
      - id: potion-of-healing
        title: Potion of Healing (1D6)
        do:
          - {give: potion-of-healing, if: not holder}
          - {give: potion-of-healing, to: holder, value: value}
      - id: bandages
        title: Bandages
        do:
          - {give: bandages, if: not holder}
          - {give: bandages, to: holder, value: value}
      - id: provisions
        title: Provisions
        do:
          - {give: provisions, if: not holder}
          - {give: provisions, to: holder, value: value}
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
      - id: potion-of-invisibility
        title: Potion of Invisibility
        do:
          - {give: potion-of-invisibility, if: not holder}
          - {give: potion-of-invisibility, to: holder, value: value}
      - id: dispel-magic-scroll
        title: Dispel Magic Scroll
        do:
          - {give: dispel-magic-scroll, if: not holder}
          - {give: dispel-magic-scroll, to: holder, value: value}
      - id: energy-jewel
        title: Energy Jewel
        do:
          - {give: energy-jewel, if: not holder}
          - {give: energy-jewel, to: holder, value: value}
      - id: protection-ring
        title: Protection Ring
        do:
          - {give: protection-ring, if: not holder}
          - {give: protection-ring, to: holder, value: value}
      - id: boots-of-swiftness
        title: Boots of Swiftness
        do:
          - {give: boots-of-swiftness, if: not holder}
          - {give: boots-of-swiftness, to: holder, value: value}
      - id: crown-of-night
        title: Crown of Night
        do:
          - {give: crown-of-night, if: not holder}
          - {give: crown-of-night, to: holder, value: value}
      - id: bracelet-of-ashain
        title: Bracelet of Ashain
        do:
          - {give: bracelet-of-ashain, if: not holder}
          - {give: bracelet-of-ashain, to: holder, value: value}
      - id: heartseeker
        title: Heartseeker
        do:
          - {give: heartseeker, if: not holder}
          - {give: heartseeker, to: holder, value: value}
      - id: sword-of-stone
        title: Sword of Stone
        do:
          - {give: sword-of-stone, if: not holder}
          - {give: sword-of-stone, to: holder, value: value}
      - id: blade-of-slicing
        title: Blade of Slicing
        do:
          - {give: blade-of-slicing, if: not holder}
          - {give: blade-of-slicing, to: holder, value: value}
      - id: blade-of-leaping-copper
        title: Blade of Leaping Copper
        do:
          - {give: blade-of-leaping-copper, if: not holder}
          - {give: blade-of-leaping-copper, to: holder, value: value}
      - id: ogre-slayer
        title: Ogre Slayer
        do:
          - {give: ogre-slayer, if: not holder}
          - {give: ogre-slayer, to: holder, value: value}
      - id: helmet-of-farseeing
        title: Helmet of Farseeing
        do:
          - {give: helmet-of-farseeing, if: not holder}
          - {give: helmet-of-farseeing, to: holder, value: value}

mods:
  - id: healing-potions
    title: Healing potions
    origin: community
    optional: true
    summary: >-
      One potion in six from a treasure table or card turns out to be a potion of Light Healing, of
      Greater Healing or, once in thirty-six, of Life.
    gm_notes: It acts on a table or deck tagged `treasure`, and an item tagged `potion`.
    rules:
      - id: swap-the-potion
        when: result
        if: not replaced and rolled_on is 'treasure' and gives is 'potion' and D6 == 1
        do:
          - let: {replaced: true}
          - {table: healing-potion-finds, secret: true}

# A find goes to `holder`, marked with `value`, if the caller has named one. If not, the GM is asked.
tables:
  - id: healing-potion-finds
    title: A healing potion in its place
    tags: [minor]
    origin: community
    mod: healing-potions
    rows:
      - roll: 1-3
        title: Potion of Light Healing
        do:
          - {give: potion-of-light-healing, if: not holder}
          - {give: potion-of-light-healing, to: holder, value: value}
      - roll: 4-5
        title: Potion of Greater Healing
        do:
          - {give: potion-of-greater-healing, if: not holder}
          - {give: potion-of-greater-healing, to: holder, value: value}
      - roll: 6
        title: Potion of Life
        do:
          - {give: potion-of-life, if: not holder}
          - {give: potion-of-life, to: holder, value: value}

items:
  - id: potion-of-light-healing
    title: Potion of Light Healing
    origin: community
    mod: healing-potions
    tags: [magic, potion]
    worth: 150
    uses: 1
    text: One draught, to be drunk between fights. It heals 1D3+1 Wounds.
    gm_notes: Its price is a house ruling.
    options:
      - id: drink
        label: Drink the Potion of Light Healing
        if: wounds_left < wounds
        costs_use: true
        purpose: heal
        do:
          - heal: 1D3+1

  - id: potion-of-greater-healing
    title: Potion of Greater Healing
    origin: community
    mod: healing-potions
    tags: [magic, potion]
    worth: 250
    uses: 1
    text: One draught, to be drunk between fights. It heals 1D6+1 Wounds.
    gm_notes: Its price is a house ruling.
    options:
      - id: drink
        label: Drink the Potion of Greater Healing
        if: wounds_left < wounds
        costs_use: true
        purpose: heal
        do:
          - heal: 1D6+1

  - id: potion-of-life
    title: Potion of Life
    origin: community
    mod: healing-potions
    tags: [magic, potion]
    worth: 600
    uses: 1
    text: One draught, to be drunk between fights. It heals every Wound.
    gm_notes: Its price is a house ruling.
    options:
      - id: drink
        label: Drink the Potion of Life
        if: wounds_left < wounds
        costs_use: true
        purpose: heal
        do:
          - heal: wounds

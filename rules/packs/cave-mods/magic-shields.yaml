mods:
  - id: magic-shields
    title: Magic shields
    origin: community
    optional: true
    summary: >-
      One magic weapon in six from a treasure table or card is a magic shield instead. It takes a
      hand, and has an even chance of softening each blow.
    gm_notes: >-
      The shield has the bonus of the weapon that it replaces. Warhammer Quest gives weapons none, so
      each is rated by its price, with a tag from `plus-1` to `plus-7`. The mod acts on a table or
      deck tagged `treasure`.
    rules:
      - id: swap-the-weapon
        when: result
        if: >-
          not replaced and rolled_on is 'treasure' and (gives is 'plus-1' or gives is 'plus-2'
          or gives is 'plus-3' or gives is 'plus-4' or gives is 'plus-5' or gives is 'plus-6'
          or gives is 'plus-7') and D6 == 1
        do:
          - let: {replaced: true}
          - note: A magic shield lies there in its place.
          - if: gives is 'plus-1'
            then:
              - {give: magic-shield-1, if: not holder}
              - {give: magic-shield-1, to: holder, value: value}
          - if: gives is 'plus-2'
            then:
              - {give: magic-shield-2, if: not holder}
              - {give: magic-shield-2, to: holder, value: value}
          - if: gives is 'plus-3'
            then:
              - {give: magic-shield-3, if: not holder}
              - {give: magic-shield-3, to: holder, value: value}
          - if: gives is 'plus-4'
            then:
              - {give: magic-shield-4, if: not holder}
              - {give: magic-shield-4, to: holder, value: value}
          - if: gives is 'plus-5'
            then:
              - {give: magic-shield-5, if: not holder}
              - {give: magic-shield-5, to: holder, value: value}
          - if: gives is 'plus-6'
            then:
              - {give: magic-shield-6, if: not holder}
              - {give: magic-shield-6, to: holder, value: value}
          - if: gives is 'plus-7'
            then:
              - {give: magic-shield-7, if: not holder}
              - {give: magic-shield-7, to: holder, value: value}

procedures:
  - id: magic-shield-blocks
    title: A magic shield meets a blow
    origin: community
    mod: magic-shields
    takes: [shield_bonus]
    do:
      - {let: {guard: D6}, label: "{self} raises {this}", by: self}
      - {let: {deducted: "max(deducted, 0) + shield_bonus / 2"}, if: guard >= 4}

# There is an item for each bonus, because a find's `value` is its caller's mark.
items:
  - id: magic-shield-1
    title: Magic Shield +1
    origin: community
    mod: magic-shields
    tags: [magic, any-shield]
    slot: shield
    worth: 100
    text: It takes a hand, and its charm is too faint to stop anything.

  - id: magic-shield-2
    title: Magic Shield +2
    origin: community
    mod: magic-shields
    tags: [magic, any-shield]
    slot: shield
    worth: 200
    text: >-
      It takes a hand. When a monster hits you hand-to-hand, a roll of 4+ stops 1 Wound. It is no
      help against missiles, spells, poison or fire.
    gm_notes: &each-blow >-
      It is rolled for once for each total entered, so with real dice choose Blow by blow. Its price
      is a house ruling.
    rules:
      - id: block
        when: deductions
        side: defending
        order: 85
        if: &wounding-blow melee and not (attacker.warrior or cancelled) and damage > deducted
        do: [{let: {shield_bonus: 2}}, {call: magic-shield-blocks}]

  - id: magic-shield-3
    title: Magic Shield +3
    origin: community
    mod: magic-shields
    tags: [magic, any-shield]
    slot: shield
    worth: 300
    text: >-
      It takes a hand. When a monster hits you hand-to-hand, a roll of 4+ stops 1 Wound. It is no
      help against missiles, spells, poison or fire.
    gm_notes: *each-blow
    rules:
      - id: block
        when: deductions
        side: defending
        order: 85
        if: *wounding-blow
        do: [{let: {shield_bonus: 3}}, {call: magic-shield-blocks}]

  - id: magic-shield-4
    title: Magic Shield +4
    origin: community
    mod: magic-shields
    tags: [magic, any-shield]
    slot: shield
    worth: 400
    text: >-
      It takes a hand. When a monster hits you hand-to-hand, a roll of 4+ stops 2 Wounds. It is no
      help against missiles, spells, poison or fire.
    gm_notes: *each-blow
    rules:
      - id: block
        when: deductions
        side: defending
        order: 85
        if: *wounding-blow
        do: [{let: {shield_bonus: 4}}, {call: magic-shield-blocks}]

  - id: magic-shield-5
    title: Magic Shield +5
    origin: community
    mod: magic-shields
    tags: [magic, any-shield]
    slot: shield
    worth: 500
    text: >-
      It takes a hand. When a monster hits you hand-to-hand, a roll of 4+ stops 2 Wounds. It is no
      help against missiles, spells, poison or fire.
    gm_notes: *each-blow
    rules:
      - id: block
        when: deductions
        side: defending
        order: 85
        if: *wounding-blow
        do: [{let: {shield_bonus: 5}}, {call: magic-shield-blocks}]

  - id: magic-shield-6
    title: Magic Shield +6
    origin: community
    mod: magic-shields
    tags: [magic, any-shield]
    slot: shield
    worth: 600
    text: >-
      It takes a hand. When a monster hits you hand-to-hand, a roll of 4+ stops 3 Wounds. It is no
      help against missiles, spells, poison or fire.
    gm_notes: *each-blow
    rules:
      - id: block
        when: deductions
        side: defending
        order: 85
        if: *wounding-blow
        do: [{let: {shield_bonus: 6}}, {call: magic-shield-blocks}]

  - id: magic-shield-7
    title: Magic Shield +7
    origin: community
    mod: magic-shields
    tags: [magic, any-shield]
    slot: shield
    worth: 700
    text: >-
      It takes a hand. When a monster hits you hand-to-hand, a roll of 4+ stops 3 Wounds. It is no
      help against missiles, spells, poison or fire.
    gm_notes: *each-blow
    rules:
      - id: block
        when: deductions
        side: defending
        order: 85
        if: *wounding-blow
        do: [{let: {shield_bonus: 7}}, {call: magic-shield-blocks}]

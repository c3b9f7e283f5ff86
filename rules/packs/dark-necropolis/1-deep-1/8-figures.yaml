monsters:
  - id: luthor-the-gaoler
    title: Luthor
    public_title: the hunchback
    named_if: knows_captors
    origin: book
    unique: true
    tags: [luthor]
    gm_notes: >-
      Laranscheld’s hunchbacked servant, and a living man. While he is minding the cell he runs
      away instead of dying. When they meet again he can be killed.
    picture: portraits/hunchback.webp
    profile: {wounds: 8, movement: 4, weapon_skill: 3, strength: 5, toughness: 5, initiative: 4, attacks: 1, damage_dice: 1}
    gold: 300
    has: [ignore-blows 6]
    rules:
      # With no target left, the blow ends before anyone is paid for him.
      - id: lives-to-fight-again
        when: death
        side: defending
        order: 10
        if: self has 'luthors-keys' or place is 'cell-corner'
        do:
          - let: {target: nobody}
          - set: luthor_fled
          - say: >-
              The hunchback has had enough. He howls, twists free and is away into the dark on all
              fours. His keys ring on the flagstones behind him.
          - journal: The hunchback
            id: hunchback
            if: not knows_captors
            under: people
            monster: luthor-the-gaoler
            text: >-
              He set a file of corpses on us near the barred door. When he had had enough he ran off
              on all fours, and dropped his keys.
          - recap: You beat a hunchbacked gaoler, who fled on all fours and left his keys behind.
          - {give: luthors-keys, to: "if(actor, actor, first(here))", if: not keys_dropped}
          - set: keys_dropped
          - {move: self, to: luthors-guard-room}

  - id: bnakkar
    title: B’Nakkar
    public_title: the risen king
    origin: book
    unique: true
    tags: [undead]
    gm_notes: A Priest King who once fought Nagash, woken by Laranscheld’s spells.
    picture: portraits/tomb-king.webp
    profile:
      {wounds: 55, movement: 4, weapon_skill: 5, strength: 5, toughness: 6, initiative: 5, attacks: 4, damage_dice: 4}
    gold: 2100
    has: [fear 8, magic-armour 1, magic-weapon 1, magic-item 1, tomb-rot 6]
    rules:
      - id: laid-to-rest
        when: death
        side: defending
        do:
          - set: bnakkar_dead

  - id: bnakkars-swordsman
    title: Skeleton Guard
    origin: book
    tags: [undead, skeleton]
    picture: portraits/skeleton.webp
    profile:
      {wounds: 5, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 2, attacks: 1, damage_dice: 1}
    gold: 80
    has: [fear 5, regenerate 1, magic-weapon 1, magic-armour 1, magic-item 1]

  - id: bnakkars-archer
    title: Skeleton Guard with a bow
    plural: Skeleton Guards with bows
    origin: book
    tags: [undead, skeleton]
    picture: portraits/skeleton-archer.webp
    profile:
      {wounds: 5, movement: 4, weapon_skill: 2, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 2, attacks: 1, damage_dice: 1, missile_strength: 4, stands_off: 1}
    gold: 80
    has: [fear 5, regenerate 1, magic-weapon 1, magic-armour 1, magic-item 1]

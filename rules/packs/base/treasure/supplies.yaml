items:
  - id: bandages
    title: Bandages
    origin: community
    tags: [equipment]
    worth: 50
    sells_for: 0
    uses: 1
    text: Heals 3 Wounds, once. Unused ones outlast an adventure on a roll of 4+.
    rules:
      - {id: soil, when: finish, if: D6 < 4, do: [{take: this}]}
    options:
      - id: use
        label: Use the bandages
        who: if(self.standing, self, first(here where standing))
        target: here where wounds_left < wounds
        in_fight: true
        costs_use: true
        purpose: heal
        do:
          - {heal: 3, to: target}

  - id: provisions
    title: Provisions
    origin: community
    tags: [equipment]
    worth: 50
    sells_for: 0
    uses: 1
    text: A meal that heals 2 Wounds. It spoils when the adventure ends.
    rules:
      - {id: spoil, when: finish, do: [{take: this, quiet: true}]}
    options:
      - id: use
        label: Eat the provisions
        who: if(self.standing, self, first(here where standing))
        target: here where wounds_left < wounds
        in_fight: true
        costs_use: true
        purpose: heal
        do:
          - {heal: 2, to: target}

  - id: healing-potion
    title: Healing Potion (all Wounds)
    origin: community
    tags: [potion]
    uses: 1
    text: One draught, which restores all lost Wounds.
    options:
      - id: use
        label: Use the Healing Potion (all Wounds)
        who: if(self.standing, self, first(here where standing))
        target: here where wounds_left < wounds
        in_fight: true
        costs_use: true
        purpose: heal
        do:
          - {heal: wounds, to: target}

  - id: rope
    title: Rope
    origin: community
    tags: [equipment]
    worth: 30
    text: Gets a Warrior out of a pit. After each use it is worn through on a roll of 1 or 2.
    sells_for: 5
    options:
      - id: check-rope
        label: Check the rope after a climb
        once_per: turn
        in_fight: true
        purpose: folly
        do:
          - {let: {wear: D6}, label: "{actor} checks the rope", by: actor}
          - {take: this, if: wear <= 2}

  - id: lantern
    title: Lantern
    origin: community
    tags: [light]
    text: >-
      Lights its own board section and those next to it. A Warrior who strays further is lost in the
      dark.

  - id: arrows
    title: Arrows
    origin: community
    tags: [equipment]
    worth: 20
    sells_for: 0
    text: Enough to keep a bow supplied for one dungeon.

  - id: quarrels
    title: Quarrels
    origin: community
    tags: [equipment]
    worth: 30
    sells_for: 0
    text: Enough to keep a crossbow supplied for one dungeon.

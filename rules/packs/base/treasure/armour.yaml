items:
  - id: furs
    title: Furs
    origin: community
    tags: [equipment]
    slot: body
    users: [barbarian]
    worth: 300
    text: 1 point of armour.
    sells_for: 75
    modifiers: {armour: 1}

  - id: dwarf-chainmail
    title: Dwarf Chainmail
    origin: community
    slot: body
    users: [dwarf]
    text: 1 point of armour.
    modifiers: {armour: 1}

  - id: leather-armour
    title: Leather Armour
    origin: community
    tags: [equipment]
    slot: body
    users: [barbarian, dwarf, elf]
    worth: 40
    text: 1 point of armour. It is ruined by a 6 on a damage die, or when its wearer goes down.
    sells_for: 20
    modifiers: {armour: 1}
    rules:
      - id: ruined
        when: apply
        side: defending
        if: 6 in damage_faces or not self.standing
        do:
          - take: this

  - id: chainmail
    title: Chainmail
    origin: community
    tags: [equipment]
    slot: body
    users: [dwarf, elf]
    worth: 500
    text: 2 points of armour, and −1 Move.
    sells_for: 150
    modifiers: {armour: 2, movement: -1}

  - id: light-armour
    title: Light Armour
    origin: community
    tags: [equipment]
    slot: body
    users: [dwarf, elf]
    worth: 1000
    text: 2 points of armour.
    sells_for: 150
    modifiers: {armour: 2}

  - id: heavy-armour
    title: Heavy Armour
    origin: community
    tags: [equipment]
    slot: body
    users: [dwarf, elf]
    worth: 4000
    text: 3 points of armour, and −1 Move for anyone but a Dwarf.
    sells_for: 1100
    modifiers: {armour: 3, movement: "if(self is 'dwarf', 0, -1)"}

  - id: plate-armour
    title: Plate Armour
    origin: community
    tags: [equipment]
    slot: body
    users: [dwarf]
    worth: 7000
    text: 4 points of armour, and −1 Move.
    sells_for: 2500
    modifiers: {armour: 4, movement: -1}

  - id: shield
    title: Shield
    origin: community
    tags: [equipment, any-shield]
    slot: shield
    users: [barbarian, dwarf, elf]
    worth: 300
    text: >-
      1 point of armour. It is no help against fire or magic, and cannot be used with a bow or a
      two-handed weapon.
    sells_for: 75
    gm_notes: Allow for fire, magic and bows by hand.
    modifiers: {armour: 1}

  - id: great-shield
    title: Great Shield
    origin: community
    tags: [equipment, any-shield]
    slot: shield
    users: [barbarian, dwarf]
    worth: 550
    text: >-
      2 points of armour, −1 Move and −1 to hit. It is no help against fire or magic, and cannot be
      used with a bow or a two-handed weapon.
    sells_for: 150
    gm_notes: Allow for fire, magic and bows by hand.
    modifiers: {armour: 2, movement: -1, to_hit: -1}

  - id: leather-helm
    title: Leather Helm
    origin: community
    tags: [equipment]
    slot: head
    users: [dwarf, elf]
    worth: 100
    text: 1 point of armour. It is ruined by a 6 on a damage die, or when its wearer goes down.
    sells_for: 12
    modifiers: {armour: 1}
    rules:
      - id: ruined
        when: apply
        side: defending
        if: 6 in damage_faces or not self.standing
        do:
          - take: this

  - id: open-helmet
    title: Open Helmet
    origin: community
    tags: [equipment]
    slot: head
    users: [dwarf, elf]
    worth: 500
    text: 1 point of armour.
    sells_for: 150
    modifiers: {armour: 1}

  - id: warhelm
    title: Warhelm
    origin: community
    tags: [equipment]
    slot: head
    users: [dwarf, elf]
    worth: 1000
    text: 2 points of armour.
    sells_for: 350
    modifiers: {armour: 2}

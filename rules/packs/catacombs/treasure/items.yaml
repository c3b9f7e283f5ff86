items:
  - id: orb-of-sigmar
    title: Orb of Sigmar
    origin: community
    tags: [magic]
    worth: 400
    text: >-
      Once an adventure, it stills all Necromantic magic on its bearer’s board section for 1D6
      turns.
    options:
      - id: raise
        label: Raise the Orb of Sigmar
        if: any(monsters where it has 'necromantic-magic' or it has 'basic-necromancy')
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: light-of-sigmar, to: actor, turns: 1D6 - 1}

  - id: talisman-of-alcadizzar
    title: Talisman of Alcadizzar
    origin: community
    tags: [magic]
    worth: 500
    text: A Necromantic spell leaves its bearer untouched on a roll of 5+.
    rules:
      - id: ward
        when: spell_effect
        side: defending
        if: school == 'necromantic' and not cancelled and D6 >= 5
        do:
          - let: {cancelled: true}
          - say: The Talisman keeps the spell from {self}.

  - id: stone-icon-of-ghamaluk
    title: Stone Icon of Ghamaluk
    origin: community
    tags: [magic]
    worth: 200
    text: Once an adventure, a bearer who is still standing regains all lost Wounds.
    options:
      - id: pray
        label: Call on the Stone Icon
        if: wounds_left < wounds
        once_per: adventure
        in_fight: true
        purpose: heal
        do:
          - heal: wounds

  - id: kingshield-of-tilea
    title: Kingshield of Tilea
    origin: community
    tags: [magic, any-shield]
    slot: shield
    users: [barbarian, dwarf, elf]
    worth: 200
    text: 1 point of armour. Once an adventure it turns aside a blow or a spell.
    gm_notes: It is offered when its bearer would go down. Allow any other use by hand.
    modifiers: {armour: 1}
    rules:
      - id: turn-aside
        when: deductions
        side: defending
        order: 92
        if: >-
          attacker and self.standing and not cancelled and damage - deducted >= wounds_left and not
          this.entry in party.things.value
        do:
          - ask: This would fell {self}. Raise the Kingshield?
            who: self
            choices:
              - label: Raise it
                do:
                  - let: {cancelled: true}
                  - {give: used-up, to: self, value: this.entry, until: adventure}
              - label: Save it for later

  - id: amulet-of-charadris
    title: Amulet of Charadris
    origin: community
    tags: [magic]
    worth: 300
    text: Undead in contact with its wearer regenerate only half as much, rounded down.
    rules:
      - id: stunt
        when: turn_end
        order: 39
        do:
          - each: (engaged where it is 'undead').things where it is 'regenerate'
            as: knitting
            do:
              - let: {usual: knitting.value}
              - {heal: (usual)D6 / 2, to: knitting.holder}
              - {revalue: knitting, to: 0}
              - after: 0
                id: amulet-of-charadris
                label: Regeneration is halved
                do:
                  - {revalue: knitting, to: usual}

  - id: axe-of-khemri
    title: Axe of Khemri
    origin: community
    tags: [magic, plus-2]
    slot: weapon
    users: [barbarian, dwarf]
    worth: 300
    text: Roll one more damage die and drop the lowest. +1 to hit the Undead. It will take no runes.
    modifiers: {spare_dice: 1, to_hit: foe is 'undead'}

  - id: blessed-gem
    title: Blessed Gem
    origin: community
    tags: [magic]
    users: [wizard]
    worth: 350
    text: Once a turn, it breaks a Necromantic spell on a roll of 4+.
    rules:
      - id: dispel
        when: casting
        order: 20
        if: school == 'necromantic' and not cancelled and self.standing
        once_per: turn
        do:
          - if: D6 >= 4
            then:
              - let: {cancelled: true}
              - say: The Blessed Gem flares, and the spell dies.

  - id: chalice-of-vigour
    title: Chalice of Vigour
    origin: community
    tags: [magic]
    worth: 300
    text: Once an adventure, for one fight, every Warrior adds 1D3 damage on a natural 6 to hit.
    options:
      - id: share
        label: Pass round the Chalice
        if: fighting
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: invigorated, to: here, until: fight}

  - id: helm-of-alcadizzar
    title: Helm of Alcadizzar
    origin: community
    tags: [magic, light]
    slot: head
    worth: 450
    text: 1 point of armour, and it shines like a lantern. The Undead are at −1 to hit its wearer.
    modifiers: {armour: 1, to_be_hit: "if(foe is 'undead', -1, 0)"}

  - id: silver-stone
    title: Silver Stone
    origin: community
    tags: [magic]
    worth: 200
    uses: 1
    text: >-
      Works once. The weapon that it sharpens is magical for good, and adds 1D6 damage on a natural
      6 to hit.
    options:
      - id: sharpen
        label: Sharpen a weapon on the Silver Stone
        target: here where weapon and not weapon in things.value
        in_fight: true
        costs_use: true
        purpose: boost
        do:
          - {give: silvered, to: target, value: target.weapon}

  - id: sceptre-of-zandri
    title: Sceptre of Zandri
    origin: community
    tags: [magic, plus-5]
    slot: weapon
    worth: 1000
    text: A weapon that deals an extra 1D6 damage to the Undead, who are at −2 to hit its wielder.
    modifiers: {damage_dice: foe is 'undead', to_be_hit: "if(foe is 'undead', -2, 0)"}

traits:
  - id: light-of-sigmar
    title: Light of Sigmar
    origin: community
    group: state
    text: No Necromantic spell can be cast on this board section.
    rules:
      - id: still
        when: casting
        order: 10
        if: school == 'necromantic' and not cancelled
        do:
          - let: {cancelled: true}
          - {say: The light of the Orb stills the spell., routine: true}

  - id: invigorated
    title: Invigorated
    origin: community
    group: state
    text: A natural 6 to hit adds 1D3 damage.
    rules:
      - id: vigour
        when: damage
        side: attacking
        faces: [6]
        do:
          - {let: {damage: damage + 1D3}, by: self, label: Extra damage}

  - id: silvered
    title: Silvered weapon
    origin: community
    group: state
    text: >-
      The weapon that was sharpened counts as magical, and adds 1D6 damage on a natural 6 to hit.
    gm_notes: >-
      The app counts it as magical against Ethereal monsters. Allow for anything else by hand.
    modifiers:
      to_hit: >-
        if(missile or weapon != this.value or weapon is 'magic', 0, sum((foe.things where it is
        'ethereal').value))
    rules:
      - id: edge
        when: damage
        side: attacking
        faces: [6]
        if: melee and weapon == this.value
        do:
          - {let: {damage: damage + 1D6}, by: self, label: Extra damage}

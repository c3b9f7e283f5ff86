# Monsters of a kind that are placed together share one set of rolls. The items replace the trait.
traits:
  - id: magic-weapon
    title: Magic weapon
    origin: community
    text: Rolled on the Undead Magic Weapons table when it is placed.
    rules:
      - id: roll
        when: placed
        order: 10
        if: self in arrivals and self has 'magic-weapon'
        do:
          - call: start-arming
          - {table: undead-weapons, secret: true}
          - call: finish-arming

  - id: magic-armour
    title: Magic armour
    origin: community
    text: Rolled on the Undead Magic Armour table when it is placed.
    rules:
      - id: roll
        when: placed
        order: 11
        if: self in arrivals and self has 'magic-armour'
        do:
          - call: start-arming
          - let: {wanted: "count(things where it is 'undead-armour') + max(this.value, 1)"}
          - repeat: 40
            until: count(things where it is 'undead-armour') >= min(wanted, 6)
            do:
              - {table: undead-armour, secret: true}
          - call: finish-arming

  - id: magic-item
    title: Magic items ({value})
    origin: community
    text: Rolled on the Undead Magic Items table when it is placed. A repeat is rolled again.
    rules:
      - id: roll
        when: placed
        order: 12
        if: self in arrivals and self has 'magic-item'
        do:
          - call: start-arming
          - let: {wanted: "count(things where it is 'undead-item') + max(this.value, 1)"}
          - repeat: 40
            until: count(things where it is 'undead-item') >= min(wanted, 5 + (self is 'caster'))
            do:
              - {table: undead-items, secret: true}
          - call: finish-arming

procedures:
  - id: start-arming
    title: Magic kit
    do:
      - set: being_armed
        of: (monsters + reinforcements) where entry == self.entry and this.entry in things.entry

  - id: finish-arming
    title: Magic kit
    do:
      - let: {armed: (monsters + reinforcements) where being_armed}
      - {set: being_armed, of: armed, to: false}
      - {take: armed.things where entry == this.entry, quiet: true}
      - emit: monsters_armed

flags:
  - {id: being_armed, title: Its magic kit is being rolled, per_figure: true}

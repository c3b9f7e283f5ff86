# As with the Undead kit, monsters of a kind that are placed together share one set of rolls, and
# the items replace the trait.
traits:
  - id: enchanted-weapon
    title: Enchanted weapon
    origin: community
    text: Rolled on the Monsters’ Magic Weapons table when it is placed.
    rules:
      - id: roll
        when: placed
        order: 10
        if: self in arrivals and self has 'enchanted-weapon'
        do:
          - call: start-arming
          - {table: monster-weapons, secret: true}
          - call: finish-arming

  - id: enchanted-armour
    title: Enchanted armour
    origin: community
    text: Rolled on the Monsters’ Magic Armour table when it is placed.
    rules:
      - id: roll
        when: placed
        order: 11
        if: self in arrivals and self has 'enchanted-armour'
        do:
          - call: start-arming
          - {table: monster-armour, secret: true}
          - call: finish-arming

  - id: enchanted-items
    title: Enchanted items ({value})
    origin: community
    text: Rolled on the Monsters’ Magic Items table when it is placed. A repeat is rolled again.
    rules:
      - id: roll
        when: placed
        order: 12
        if: self in arrivals and self has 'enchanted-items'
        do:
          - call: start-arming
          - repeat: 40
            until: count(things where it is 'monster-item') >= min(max(this.value, 1), 6)
            do:
              - {table: monster-items, secret: true}
          - call: finish-arming

tables:
  - id: monster-weapons
    title: Monsters’ Magic Weapons
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Cutting Edge Sword
        do:
          - give: cutting-edge-sword
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 2
        title: Sword of Distortion
        do:
          - give: sword-of-distortion
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 3
        title: Sword of Pain
        do:
          - give: sword-of-pain
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 4
        title: Cursed Blackblade
        do:
          - give: cursed-blackblade
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 5
        title: Sword of Insanity
        do:
          - give: sword-of-insanity
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 6
        title: Blade of the Damned
        do:
          - give: blade-of-the-damned
            to: (monsters + reinforcements) where being_armed
            quiet: true

  - id: monster-armour
    title: Monsters’ Magic Armour
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Chaos Armour
        do:
          - give: chaos-armour
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 2
        title: Armour of Cursed Iron
        do:
          - give: armour-of-cursed-iron
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 3
        title: Armour of Doom
        do:
          - give: armour-of-doom
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 4
        title: Arcane Armour of Destruction
        do:
          - give: arcane-armour-of-destruction
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 5
        title: Venom Armour
        do:
          - give: venom-armour
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 6
        title: Armour of Carnage
        do:
          - give: armour-of-carnage
            to: (monsters + reinforcements) where being_armed
            quiet: true

  - id: monster-items
    title: Monsters’ Magic Items
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Ring of Resistance
        do:
          - give: ring-of-resistance
            to: (monsters + reinforcements) where being_armed and not it has 'ring-of-resistance'
            quiet: true
      - roll: 2
        title: Cloak of Shadows
        do:
          - give: cloak-of-shadows
            to: (monsters + reinforcements) where being_armed and not it has 'cloak-of-shadows'
            quiet: true
      - roll: 3
        title: Warpstone Talisman
        do:
          - give: warpstone-talisman
            to: (monsters + reinforcements) where being_armed and not it has 'warpstone-talisman'
            quiet: true
      - roll: 4
        title: Doomfire Ring
        do:
          - give: doomfire-ring
            to: (monsters + reinforcements) where being_armed and not it has 'doomfire-ring'
            quiet: true
      - roll: 5
        title: Mask of Kadon
        do:
          - give: mask-of-kadon
            to: (monsters + reinforcements) where being_armed and not it has 'mask-of-kadon'
            quiet: true
      - roll: 6
        title: Collar of Vengeance
        do:
          - give: collar-of-vengeance
            to: (monsters + reinforcements) where being_armed and not it has 'collar-of-vengeance'
            quiet: true

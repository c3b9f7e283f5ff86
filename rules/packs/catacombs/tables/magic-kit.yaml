# The item goes to the monsters that are `being_armed`. Rolled on its own, a table only names it.
tables:
  - id: undead-weapons
    title: Undead Magic Weapons
    origin: book
    rows:
      - roll: 1
        title: Dread Blade
        do:
          - give: dread-blade
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 2
        title: Chaos Tomb Blade
        do:
          - give: chaos-tomb-blade
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 3
        title: Blade of Resurrection
        do:
          - give: blade-of-resurrection
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 4
        title: Grave Ripper
        do:
          - give: grave-ripper
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 5
        title: Axes of Nagashizzar
        do:
          - give: axes-of-nagashizzar
            to: (monsters + reinforcements) where being_armed
            quiet: true
      - roll: 6
        title: Flail of Skulls
        do:
          - give: flail-of-skulls
            to: (monsters + reinforcements) where being_armed
            quiet: true

  - id: undead-items
    title: Undead Magic Items
    origin: book
    rows:
      - roll: 1
        title: Staff of Flaming Death
        do:
          - give: staff-of-flaming-death
            to: (monsters + reinforcements) where being_armed and not it has 'staff-of-flaming-death'
            quiet: true
      - roll: 2
        title: Skull Staff (casters only)
        do:
          - give: skull-staff
            to: (monsters + reinforcements) where being_armed and not it has 'skull-staff' and it is 'caster'
            quiet: true
      - roll: 3
        title: The Cursed Books of Har-Ak-Iman
        do:
          - give: cursed-books
            to: (monsters + reinforcements) where being_armed and not it has 'cursed-books'
            quiet: true
      - roll: 4
        title: Bracelet of Khemri
        do:
          - give: bracelet-of-khemri
            to: (monsters + reinforcements) where being_armed and not it has 'bracelet-of-khemri'
            quiet: true
      - roll: 5
        title: Amulet of Helsnicht
        do:
          - give: amulet-of-helsnicht
            to: (monsters + reinforcements) where being_armed and not it has 'amulet-of-helsnicht'
            quiet: true
      - roll: 6
        title: Staff of Osiris
        do:
          - give: staff-of-osiris
            to: (monsters + reinforcements) where being_armed and not it has 'staff-of-osiris'
            quiet: true

  - id: undead-armour
    title: Undead Magic Armour
    origin: book
    rows:
      - roll: 1
        title: The Blighted Shield
        do:
          - give: blighted-shield
            to: (monsters + reinforcements) where being_armed and not it has 'blighted-shield'
            quiet: true
      - roll: 2
        title: The Helm of Krell
        do:
          - give: helm-of-krell
            to: (monsters + reinforcements) where being_armed and not it has 'helm-of-krell'
            quiet: true
      - roll: 3
        title: Armour of Warding
        do:
          - give: armour-of-warding
            to: (monsters + reinforcements) where being_armed and not it has 'armour-of-warding'
            quiet: true
      - roll: 4
        title: Armour of Blight
        do:
          - give: armour-of-blight
            to: (monsters + reinforcements) where being_armed and not it has 'armour-of-blight'
            quiet: true
      - roll: 5
        title: Breastplate of Numas
        do:
          - give: breastplate-of-numas
            to: (monsters + reinforcements) where being_armed and not it has 'breastplate-of-numas'
            quiet: true
      - roll: 6
        title: The Cursed Armour of Quatar
        do:
          - give: cursed-armour-of-quatar
            to: (monsters + reinforcements) where being_armed and not it has 'cursed-armour-of-quatar'
            quiet: true

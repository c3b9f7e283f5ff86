items:
  - id: staff-of-flaming-death
    title: Staff of Flaming Death
    origin: book
    hidden: true
    tags: [magic, undead-item]
    text: In each Monsters’ Phase it burns a random Warrior for 3D6, less deductions.
    rules:
      - id: burn
        when: monsters_phase
        if: standing and dormant < 1 and helpless < 1 and any(here where standing)
        do:
          - identify: this
          - let: {fire_dice: 3}
          - call: burn-a-warrior

  - id: skull-staff
    title: Skull Staff
    origin: book
    hidden: true
    tags: [magic, undead-item]
    text: >-
      Its bearer rolls a failed Magic Resistance or Magic Dispel again. On a D6 roll of 6 a magic
      weapon that hits him hand to hand does only ordinary damage. Roll that die yourself for a magic
      bow or any other magic item used on him: on a 6 it is spent to no effect.
    rules:
      - id: blunt-the-blade
        when: negate
        side: defending
        order: 99
        if: melee and not cancelled and attacker.weapon is 'magic' and D6 == 6
        do:
          # The weapon is out of his hand for just as long as it takes to read his own numbers.
          - let: {blade: attacker.weapon}
          - {take: blade, to: self, quiet: true}
          - let: {own_dice: attacker.damage_dice, own_bonus: attacker.strength + attacker.damage_bonus}
          - {take: blade, to: attacker, quiet: true}
          - identify: this
          - say: The skull on the staff chatters a warning, and the magic goes out of the blow.
          - {wound: (own_dice)D6 + own_bonus, to: self, deduct: normal, by: attacker}
          # With no target left, the magical blow ends here.
          - let: {target: nobody}
      - id: dispel-again
        when: casting
        order: 55
        if: >-
          attacker.warrior and dormant < 1 and not cancelled and self has 'magic-dispel'
          and D6 >= min((things where it is 'magic-dispel').value)
        do: &foil
          - let: {cancelled: true}
          - identify: this
          - say: The skull on the staff chatters a warning, and the spell comes to nothing.
      - id: resist-again
        when: spell_effect
        side: defending
        order: 55
        if: >-
          attacker.warrior and target == self and not cancelled
          and (self has 'magic-resistance' or self has 'armour-of-warding')
          and D6 >= min((things where it is 'magic-resistance').value, if(self has 'armour-of-warding', 4, 6))
        do: *foil

  - id: cursed-books
    title: The Cursed Books of Har-Ak-Iman
    origin: book
    hidden: true
    tags: [magic, undead-item]
    text: Adjacent Warriors are at −1 to hit, and spells cast on this section cost 1 more Power.
    rules:
      - id: armed
        when: monsters_armed
        if: &someone-unaffected dormant < 1 and any(here where not it has 'sickened')
        do: &sicken
          - identify: this
          - {give: sickened, to: here, until: fight, quiet: true}
      - {id: placed, when: placed, if: *someone-unaffected, do: *sicken}
      - {id: met, when: enter, if: *someone-unaffected, do: *sicken}
      - {id: woken, when: warriors_phase, order: 5, if: *someone-unaffected, do: *sicken}

  - id: bracelet-of-khemri
    title: Bracelet of Khemri
    origin: book
    hidden: true
    tags: [magic, undead-item]
    text: Turns aside a hand-to-hand blow on a D6 roll of 6.
    rules:
      - id: deflect
        when: negate
        side: defending
        if: melee and not cancelled and D6 == 6
        do:
          - let: {cancelled: true}
          - identify: this

  - id: amulet-of-helsnicht
    title: Amulet of Helsnicht
    origin: book
    hidden: true
    tags: [magic, undead-item]
    text: In each Monsters’ Phase it may raise Skeletons, heal its wearer or cast a spell.
    rules:
      - id: stir
        when: monsters_phase
        order: 25
        if: standing and dormant < 1 and any(here where standing)
        do:
          - {table: helsnicht-powers, secret: true}

  - id: staff-of-osiris
    title: Staff of Osiris
    origin: book
    hidden: true
    tags: [magic, undead-item]
    text: >-
      At the start of each Monsters’ Phase it bites an adjacent Warrior on a D6 roll of 4 or more, for
      1D6 plus that Warrior’s Battle-level, less deductions.
    rules:
      - id: strike
        when: monsters_phase
        order: 15
        do:
          - each: engaged where standing and D6 >= 4
            do:
              - identify: this
              - say: The carved snake on the staff darts out at {actor}.
              - {wound: 1D6 + actor.level, deduct: normal}

traits:
  - id: sickened
    title: Sickened by the Cursed Books
    group: state
    origin: book
    text: −1 to hit while beside their bearer. Spells cost 1 more Power while the bearer is on this section.
    modifiers:
      to_hit: if(engaged has 'cursed-books', -1, 0)
      casting: if(monsters has 'cursed-books', 1, 0)

tables:
  - id: helsnicht-powers
    title: The Amulet of Helsnicht
    tags: [minor]
    origin: book
    rows:
      - {roll: 1-2, title: Nothing}
      - roll: 3-4
        title: 1D6 Skeletons
        do:
          - identify: this
          - {spawn: skeleton, count: "min(1D6, most_summoned - count(monsters))"}
      - roll: 5
        title: Its wearer regains 2D6 Wounds
        do:
          - {identify: this, if: self.wounds_left < self.wounds}
          - {heal: 2D6, to: self}
      - roll: 6
        title: A Necromantic spell
        do:
          - identify: this
          - call: cast-necromantic-spell

# What the guilds' and the Elf quarter's wares sell for is a house figure.
items:
  - id: door-spikes
    title: Door Spike
    origin: community
    tags: [equipment]
    worth: 100
    sells_for: 10
    text: >-
      Holds a door for a turn. A monster next to it breaks through with 9+ on 1D6 plus Strength.
    gm_notes: Apply it by hand.

  - id: cask-of-beer
    title: Cask of Beer
    origin: community
    tags: [equipment]
    users: [barbarian, dwarf, wizard]
    worth: 50
    sells_for: 0
    text: >-
      For a turn, +1 Strength (+2 for a Dwarf), +1 against Fear, −1 Weapon Skill and −1 Initiative.
      No spells for two turns.
    uses: 1
    options:
      - id: drink
        label: Drink the beer
        if: fighting
        in_fight: true
        costs_use: true
        purpose: folly
        do:
          - {give: full-of-beer, to: actor, until: turn}
          - {give: slurring, to: actor, turns: 1, if: actor is 'wizard'}

  - id: fine-robes
    title: Fine Robes
    origin: community
    tags: [equipment]
    worth: 50
    sells_for: 20
    text: They do nothing, beautifully.

  - id: stout-boots
    title: Stout Boots
    origin: community
    tags: [equipment]
    worth: 20
    sells_for: 10
    text: They keep out most of what is on a dungeon floor.

  - id: trance-stone
    title: Trance Stone
    origin: community
    tags: [equipment]
    worth: 300
    sells_for: 75
    text: Stare into it for a whole turn, with no monsters about, to heal 1 Wound.
    options:
      - id: stare
        label: Stare into the Trance Stone
        if: self.standing and self.wounds_left < self.wounds
        once_per: turn
        purpose: folly
        do:
          - heal: 1
          - {give: held-fast, to: actor, until: turn}

  - id: knife
    title: Knife
    origin: community
    tags: [equipment]
    slot: weapon
    worth: 40
    sells_for: 5
    text: Strikes at Strength 1, and hides in a boot.
    modifiers: {damage_bonus: 1 - strength}

  - id: throwing-stars
    title: Throwing Stars
    origin: community
    tags: [equipment]
    slot: missile
    users: [barbarian, elf, wizard]
    worth: 100
    sells_for: 35
    text: >-
      A throw for each of your Attacks, at Strength 1 and −1 to hit, ignoring armour. They last one
      adventure.
    modifiers: {missile_strength: 1, extra_shots: attacks - 1, to_hit: -1}
    rules:
      - id: pierce
        when: damage
        side: attacking
        if: missile and deduct == 'normal'
        do: [{let: {deduct: "'no_armour'"}}]
      - {id: spent, when: finish, do: [{take: this}]}

  - id: knuckle-duster
    title: Knuckle Duster
    origin: community
    tags: [equipment]
    slot: weapon
    worth: 100
    sells_for: 25
    text: Strikes at Strength 4, and −2 to hit.
    modifiers: {damage_bonus: 4 - strength, to_hit: -2}

  - id: fire-arrows
    title: Fire Arrows
    origin: community
    tags: [equipment]
    users: [barbarian, elf, wizard]
    worth: 100
    sells_for: 0
    text: >-
      A bundle of 1D6. A hit sets its target alight on 4+, for 1D6 Wounds a turn with no deductions,
      until that die shows 1 or 2.
    gm_notes: Count them and apply the fire by hand.

  - id: pistol-crossbow
    title: Pistol Crossbow
    origin: community
    tags: [equipment]
    slot: missile
    users: [dwarf, elf, wizard]
    worth: 1500
    sells_for: 250
    text: Strength 3, with a range of 5 squares. After three shots it takes a turn to reload.
    gm_notes: Apply the range and the reloading by hand.
    modifiers: {missile_strength: 3}

  - id: brace-of-pistols
    title: Brace of Pistols
    origin: community
    tags: [equipment]
    slot: missile
    users: [dwarf, wizard]
    worth: 3000
    sells_for: 600
    text: >-
      One shot a turn between them, at Strength 6, with a range of 6 squares. They need shot and
      gunpowder.
    gm_notes: Apply the range by hand.
    modifiers: {missile_strength: "if(self has 'lead-shot' and self has 'gunpowder', 6, 0)"}

  - id: musket
    title: Musket
    origin: community
    tags: [equipment]
    slot: missile
    users: [barbarian, dwarf, wizard]
    worth: 2000
    sells_for: 700
    text: >-
      Strength 8 and −2 to hit, every other turn. A ball that kills goes on into the monster behind,
      at 1 less Strength each time. It needs shot and gunpowder.
    gm_notes: Apply the reloading and the ball’s onward flight by hand.
    modifiers: {missile_strength: "if(self has 'lead-shot' and self has 'gunpowder', 8, 0)", to_hit: -2}

  - id: lead-shot
    title: Lead Shot
    origin: community
    tags: [equipment]
    users: [barbarian, dwarf, wizard]
    worth: 100
    sells_for: 0
    text: Enough for one adventure. A gun needs gunpowder too.
    rules:
      - {id: spent, when: finish, do: [{take: this}]}

  - id: gunpowder
    title: Gunpowder
    origin: community
    tags: [equipment]
    users: [barbarian, dwarf, wizard]
    worth: 100
    sells_for: 0
    text: Enough for one adventure. A gun needs shot too.
    rules:
      - {id: spent, when: finish, do: [{take: this}]}

  - id: lock-picks
    title: Lock Picks
    origin: community
    tags: [equipment]
    users: [dwarf]
    worth: 200
    sells_for: 0
    text: They open a lock on 4+, and snap on a 1.
    gm_notes: Open the lock by hand.
    options:
      - id: pick
        label: Try the lock picks
        once_per: turn
        purpose: folly
        do:
          - {let: {knack: D6}, by: actor, label: "{actor} tries the lock"}
          - {say: The lock gives., if: knack >= 4}
          - {take: this, if: knack == 1}

  - id: firebomb
    title: Firebomb
    origin: community
    tags: [equipment]
    users: [dwarf]
    worth: 100
    sells_for: 0
    text: Each monster in an area two squares by two takes 1D6 Wounds, with no deductions.
    uses: 1
    options:
      - id: throw
        label: Throw a firebomb
        if: any(monsters)
        in_fight: true
        costs_use: true
        purpose: harm
        do:
          - tick: monsters
            title: Who is caught in the blast?
            most: 4
            likely: actor.engaged
            as: caught
            do: [{wound: 1D6, to: caught, by: actor}]

  - id: flash-powder
    title: Flash Powder
    origin: community
    tags: [equipment]
    users: [dwarf]
    worth: 75
    sells_for: 0
    text: Each Warrior who has yet to fight this turn gets +1 Attack.
    uses: 1
    options:
      - id: light
        label: Light the flash powder
        if: fighting
        in_fight: true
        costs_use: true
        purpose: boost
        do:
          - {give: extra-attacks, to: here where attacks_left == attacks, value: 1, until: turn}

  - id: stonebread
    title: Stonebread
    origin: community
    tags: [equipment]
    users: [dwarf]
    worth: 30
    sells_for: 0
    text: Heals 1D6 Wounds. Chewing it takes a whole turn, with no monsters about.
    uses: 1
    options:
      - id: use
        label: Chew the stonebread
        if: self.standing and self.wounds_left < self.wounds
        once_per: turn
        for_each_warrior: true
        costs_use: true
        purpose: heal
        do: [{heal: 1D6}, {give: held-fast, to: actor, until: turn}]

  - id: elf-bow
    title: Elf Bow
    origin: community
    tags: [equipment]
    slot: missile
    users: [elf]
    worth: 2000
    sells_for: 500
    text: A shot for each of your Attacks, at your own Strength.
    modifiers: {missile_strength: strength, extra_shots: attacks - 1}

  - id: elf-armour
    title: Elf Armour
    origin: community
    tags: [equipment]
    slot: body
    users: [elf]
    worth: 3000
    sells_for: 750
    text: 1 point of armour. Damage dice that show 1 or 2 count for nothing.
    modifiers: {armour: 1}
    rules:
      - id: turn-aside
        when: damage
        side: defending
        if: any(damage_faces where it <= 2)
        do: [{let: {damage: damage - sum(damage_faces where it <= 2)}}]

  - id: elf-shield
    title: Elf Shield
    origin: community
    tags: [equipment, any-shield]
    slot: shield
    users: [elf]
    worth: 700
    sells_for: 175
    text: Stops the first hit of each turn, unless that was a natural 6.
    rules:
      - id: block
        when: negate
        side: defending
        if: not cancelled
        once_per: turn
        do:
          - if: face != 6
            then:
              - let: {cancelled: true}
              - say: The blow slides off {self}’s shield.

  - id: elf-helm
    title: Elf Helm
    origin: community
    tags: [equipment]
    slot: head
    users: [elf]
    worth: 1000
    sells_for: 250
    text: >-
      1 point of armour. Its wearer may take a blow on it: 5+ stops the blow, and so does a 1, which
      ruins the helm.
    gm_notes: Roll for a blow taken on it by hand.
    modifiers: {armour: 1}

  - id: elf-boots
    title: Elf Boots
    origin: community
    tags: [equipment]
    users: [elf]
    worth: 100
    sells_for: 0
    text: +1 Move. They last one adventure.
    modifiers: {movement: 1}
    rules:
      - {id: spent, when: finish, do: [{take: this}]}

  - id: elf-cloak
    title: Elf Cloak
    origin: community
    tags: [equipment]
    users: [elf]
    worth: 100
    sells_for: 0
    text: Takes 1 Wound off one blow each turn, and is then torn on a roll of 1.
    rules:
      - id: soften
        when: deductions
        side: defending
        if: damage > deducted and not cancelled
        once_per: turn
        shared_by: self
        order: 70
        do:
          - {let: {deducted: deducted + 1, wear: D6}, secret: true}
          - {take: this, if: wear == 1}

  - id: elf-rope
    title: Elf Rope
    origin: community
    tags: [equipment, rope]
    worth: 75
    sells_for: 0
    text: Gets a Warrior out of a pit. After each use it parts only on a roll of 1.
    options:
      - id: check-rope
        label: Check the Elf rope after a climb
        once_per: turn
        in_fight: true
        purpose: folly
        do:
          - {let: {wear: D6}, label: "{actor} checks the rope", by: actor}
          - {take: this, if: wear == 1}

  - id: elf-arrow
    title: Elf Arrow
    origin: community
    tags: [equipment]
    users: [elf]
    worth: 20
    sells_for: 0
    text: +1 to hit with your next shot.
    uses: 1
    options:
      - id: nock
        label: Nock an Elf arrow
        if: fighting and missile_strength > 0 and not self has 'arrow-nocked'
        in_fight: true
        costs_use: true
        purpose: boost
        do: [{give: arrow-nocked, to: actor, until: fight}]

  - id: waybread
    title: Waybread
    origin: community
    tags: [equipment]
    users: [elf]
    worth: 10
    sells_for: 0
    text: Heals 1 Wound.
    uses: 1
    options:
      - id: use
        label: Eat the waybread
        if: self.standing and self.wounds_left < self.wounds
        in_fight: true
        costs_use: true
        purpose: heal
        do: [{heal: 1}]

  - id: herbal-draught
    title: Herbal Draught
    origin: community
    tags: [equipment, potion]
    worth: 100
    sells_for: 0
    text: Heals 1D6 Wounds, and tastes of hedge.
    uses: 1
    options:
      - id: use
        label: Drink the herbal draught
        if: self.standing and self.wounds_left < self.wounds
        in_fight: true
        costs_use: true
        purpose: heal
        do: [{heal: 1D6}]

  - id: landlords-special
    title: Landlord’s Special
    origin: community
    tags: [equipment, potion]
    worth: 100
    sells_for: 0
    text: >-
      Roll when you drink it: 3-5 gives +1 Attack for the fight, and 6 heals 1D6 Wounds.
    uses: 1
    options:
      - id: drink
        label: Drink the Landlord’s Special
        if: fighting
        in_fight: true
        costs_use: true
        purpose: boost
        do:
          - {let: {brew: D6}, by: actor, label: "{actor} drinks"}
          - {say: "It is mostly pond.", if: brew <= 2}
          - {give: berserk-fury, to: actor, until: fight, if: brew >= 3 and brew <= 5}
          - {heal: 1D6, if: brew == 6}

  - id: guild-potion
    title: Unlabelled Guild Potion
    origin: community
    tags: [equipment, potion]
    worth: 100
    sells_for: 0
    text: >-
      Roll when you drink it. For a turn: 1 is +1 Strength, 2 +1 Toughness, 3 +1 Attack, 4 +1D6
      Move, 5 walking through walls, and 6 flight.
    uses: 1
    options:
      - id: drink
        label: Drink a guild potion
        in_fight: true
        if: fighting
        costs_use: true
        purpose: boost
        do:
          - {let: {brew: D6}, by: actor, label: "{actor} drinks"}
          - {give: surge-of-strength, to: actor, value: 1, until: turn, if: brew == 1}
          - {give: thick-skinned, to: actor, value: 1, until: turn, if: brew == 2}
          - {give: extra-attacks, to: actor, value: 1, until: turn, if: brew == 3}
          - {give: swift, to: actor, value: 1D6, until: turn, if: brew == 4}
          - {give: broken-free, to: actor, until: turn, if: brew >= 5}
          - {say: "{actor} can walk through walls this turn.", if: brew == 5}
          - {say: "{actor} can fly this turn.", if: brew == 6}

  - id: guild-staff
    title: Guild Staff
    origin: community
    tags: [equipment]
    slot: weapon
    users: [wizard]
    worth: 500
    sells_for: 125
    text: >-
      +1 Toughness and −1 to hit. Once an adventure it yields 1D6 Power tokens, and once it lets you
      roll your Power again.
    gm_notes: That it refills for nothing between adventures is a house ruling.
    modifiers: {toughness: 1, to_hit: -1}
    options:
      - id: tap
        label: Tap the Guild Staff
        if: this.equipped
        once_per: adventure
        in_fight: true
        purpose: boost
        do: [{set: power_tokens, add: 1D6}]
      - id: roll-again
        label: Roll the Wizard’s Power again
        if: this.equipped and power == power_roll + level
        once_per: adventure
        in_fight: true
        purpose: folly
        do: [{set: power, to: D6 + level}]

traits:
  - id: full-of-beer
    title: Full of beer
    origin: community
    tags: [skill-penalty]
    group: state
    text: Stronger, braver and less accurate, for this turn.
    modifiers: {strength: "if(self is 'dwarf', 2, 1)", nerve: 1, weapon_skill: -1, initiative: -1}

  - id: slurring
    title: Slurring
    origin: community
    group: state
    text: Cannot cast spells.
    rules:
      - id: no-spells
        when: casting
        side: attacking
        order: 1
        do:
          - let: {cancelled: true}
          - say: The spell has too many consonants.

  - id: thick-skinned
    title: +{value} Toughness
    origin: community
    group: state
    stacks: true
    text: For this turn.
    modifiers: {toughness: this.value}

  - id: arrow-nocked
    title: Elf arrow nocked
    origin: community
    group: state
    text: +1 to hit with the next shot.
    rules:
      - id: fly-true
        when: hit
        side: attacking
        if: missile
        do:
          - {let: {hits: true}, if: face > 1 and face + 1 >= needed}
          - {take: this, quiet: true}

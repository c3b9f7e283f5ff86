items:
  - id: luthors-keys
    title: Luthor’s keys
    origin: book
    tags: [plot]
    text: &two-keys Two keys on a greasy ring, one of iron and one of bronze.
    disguise: {title: The hunchback’s keys, text: *two-keys}
    gm_notes: The iron key opens the cell, and the bronze one the secret door to the alcove.

  - id: tomb-key
    title: Tomb key
    origin: book
    tags: [plot]
    text: A heavy golden key. Its bow is a crowned skull.
    gm_notes: It unlocks the hidden door of the Treasure Chamber, the short way to Deep Five.

  - {id: candle, title: Candle, origin: book, tags: [light], text: Light enough to see by.}
  - {id: torch, title: Torch, origin: book, tags: [light], text: Light enough to see by.}
  - {id: rusty-mail, title: Rusty mail, slot: body, text: +1 armour., modifiers: {armour: 1}}

  - id: embalmers-bandage
    title: Embalmer’s bandage
    origin: book
    uses: 1
    text: Meant for the dead, but clean. It heals 6 Wounds, once.
    options:
      - id: bind-wounds
        label: Use the embalmer’s bandage
        hint: Heals 6 Wounds
        target: here where wounds_left < wounds
        costs_use: true
        purpose: heal
        do: [{heal: 6, to: target}]

  - id: embalmers-salve
    title: Healing salve
    origin: book
    text: "Each dab heals 1 Wound, and you may use as many as you like. Dabs left: {value}."
    options:
      - id: apply-salve
        label: Apply the salve
        hint: Heals up to {this.value}, a Wound at a time
        target: here where wounds_left < wounds
        purpose: heal
        do:
          - ask: How many of {target}’s Wounds does the salve heal?
            who: actor
            least: 1
            most: min(this.value, target.wounds - target.wounds_left)
            as: dabs
            do:
              - {heal: dabs, to: target}
              - {revalue: this, to: this.value - dabs}
              - {take: this, if: this.value == 0}

  - id: old-scroll
    title: Ancient scroll
    origin: book
    text: >-
      A heavy roll of dated entries, mostly in a dead dialect of Araby, with fresh notes in its
      margins. Only a magic user could read it, and not quickly.
    gm_notes: Handout 1, after 2D6 turns of study.
    options:
      - id: study-scroll
        label: Study the ancient scroll
        hint: A magic user needs 2D6 quiet turns, and alone is given Handout 1
        if: here is 'magic-user' and not here has 'studying'
        who: here where it is 'magic-user'
        do:
          - if: study_left == 0
            then:
              - {let: {needed_turns: 2D6}, label: Turns of study, by: actor}
              - {set: study_left, to: needed_turns}
          - {give: studying, to: actor}
          - pass_turns: study_left

  - id: bronze-jug
    title: Luthor’s elixir
    origin: book
    uses: 4
    disguise: {title: Bronze jug, text: It holds a few mouthfuls of something that smells appalling.}
    text: >-
      A draught heals 1D6 Wounds and gives +1D3 Strength for the next fight. Anyone who drinks more
      than once risks agony and lasting harm.
    options:
      - id: drink-brew
        label: Drink from the bronze jug
        hint: 1D6 Wounds back and +1D3 Strength for a fight. A second draught is dangerous
        who: here where helpless < 1
        in_fight: true
        costs_use: true
        do:
          - {set: jug_draughts, add: 1}
          - {give: brewed-strength, to: actor, value: 1D3}
          - heal: 1D6
          - if: actor.jug_draughts > 1
            then:
              - {let: {stomach: D6 - actor.jug_draughts}, label: Keeping it down, by: actor}
              - if: stomach <= 3
                then:
                  - {let: {spasms: 1D3}, label: Turns of agony, by: actor}
                  - {give: writhing, to: actor, turns: spasms - 1}
                  - after: spasms - 1
                    id: spasms-subside
                    label: The spasms of {actor} subside
                    do: [{adjust: wounds, by: 0 - 1D3}]

  - id: barons-ring
    title: Baron’s ring (holds a Vampire)
    origin: book
    tags: [magic]
    worth: 2000
    disguise: &ring
      title: Baron’s ring
      text: A Schmidt heirloom, very old and finely wrought, and set with a gem.
    text: Grey smoke turns in the gem. It is the soul of a Vampire, and it is working loose.
    rules:
      # One roll for each new section, however many rings are carried into it.
      - id: binding-weakens
        when: enter
        if: first_visit and dungeon and self in movers and self.absent < 1
        once_per: adventure
        shared_by: self.location
        order: 60
        do:
          - {let: {different: count(distinct(faces(3D6)))}, secret: true}
          - {note: "The rings: no double, so nothing escapes.", routine: true, if: different == 3}
          - if: different < 3
            surprise: A double for the rings, and a Vampire forms out of smoke
            do: [{call: a-vampire-escapes}]
    # A spent ring has the same options, so that they do not tell the two apart. `value` is 1 once
    # the ring has been worn.
    options: &ring-options
      - id: wear-ring
        label: Put on the baron’s ring
        hint: +2 Starting Wounds for good, for its first wearer
        if: not this.value
        do:
          - {revalue: this, to: 1}
          - {say: The ring might have been made for you. You have never felt so well., to: actor}
          - {adjust: wounds, by: 2}
      - id: study-ring
        label: Study the baron’s ring
        hint: A close look at the gem
        purpose: folly
        do:
          - if: this is 'spent-ring'
            then:
              - identify: this
              - journal: A ring has changed
                id: spent-ring
                text: >-
                  One of the baron’s rings is now a plain gold band. Its gem is cold and dead, and
                  the smoke has gone out of it.
                to: actor
            else: [{say: Cool grey smoke turns slowly in the gem., to: actor}]
      - id: discard-ring
        label: Throw the baron’s ring away
        purpose: folly
        do:
          - take: this
          - {set: vampires_bound, to: count(party.things where it is 'barons-ring')}

  - id: spent-ring
    title: Plain gold band
    origin: book
    worth: 50
    disguise: *ring
    text: It was the baron’s ring. The gem is cold and dead, and the smoke has gone out of it.
    options: *ring-options

  # It has no slot, because the curse is on whoever has it, wielded or not.
  - id: priest-kings-sword
    title: Cursed sword from the coffin
    origin: book
    tags: [magic, cursed]
    disguise: {title: Sword from the coffin, text: The finest blade that you have ever held.}
    text: −1 to hit, until you pass a Willpower test to put it down.
    gm_notes: It was B’Nakkar’s. The players may take him for the Dread King, so nothing on it names him.
    modifiers: {to_hit: -1}
    options:
      - id: drop-sword
        label: Put down the sword from the coffin
        hint: It takes a Willpower test
        once_per: turn
        in_fight: true
        do:
          - test: willpower
            pass: [{identify: this}, {take: this}]
            fail: [{say: "On second thoughts, it would be a shame to part with it.", to: actor}]

procedures:
  - id: a-vampire-escapes
    title: A Vampire escapes
    do:
      - let: {ring: random(here.things where it is 'barons-ring')}
      - if: ring
        then:
          - {give: spent-ring, to: ring.holder, value: ring.value, quiet: true}
          - {take: ring, quiet: true}
          - {set: vampires_released, add: 1}
          - {set: vampires_bound, to: count(party.things where it is 'barons-ring')}
          - say: A thread of smoke winds through the air, thickens, and puts on a cloak and a smile.
          - recap: >-
              A thread of smoke thickened in the air before you, and became {if(vampires_released >
              1, 'another', 'a')} Vampire.
          - {spawn: vampire-count, if: vampires_released == 1}
          - {spawn: vampire-lord, if: vampires_released == 2}
          - {spawn: vampire-lord-necromancer, if: vampires_released >= 3}

traits:
  - id: miniature
    title: Shrunk
    origin: book
    group: state
    text: You are no taller than a thumb, in a city that is only a model. You can take no part.
    gm_notes: The password of the Temple of the Sun restores the Warrior.
    modifiers: {absent: 1}
    rules:
      - id: nobody-left-to-help
        when: turn_end
        if: not any(party where absent < 1)
        once_per: adventure
        shared_by: 0
        do:
          - surprise: Every living Warrior is shrunk, so the adventure is lost
            do: [{finish: lost}]

  - id: arm-in-a-vice
    title: Arm in a vice
    origin: book
    group: state
    text: Held fast. At the start of each turn, pass a Strength test to pull free or suffer 1D6 Wounds.
    modifiers: {helpless: 1}
    rules:
      - id: vice-tightens
        when: turn_start
        do:
          - test: strength
            label: Pulling free of the vice
            pass: [{take: this}]
            fail: [{wound: 1D6}]

  - id: studying
    title: Studying a scroll
    origin: book
    group: state
    text: Each turn spent here without a fight brings you nearer the end.
    rules:
      - id: reads-on
        when: turn_end
        if: not any(monsters) and self.standing
        do:
          - {set: study_left, add: -1}
          - if: study_left <= 0
            then:
              - set: read_diary
              - {reveal: handout-diary, to: self}
              - journal: The diary of Pkharazar d’Var
                id: diary
                text: >-
                  He found a Temple of the Sun, but Alcadizzar’s priests had warded its door against
                  all of his calling. He never found where the King is walled up. A note in the
                  margin says that he had the Grimoire too.
                to: self
              - {take: party.things where it is 'old-scroll', quiet: true}
              - take: this
      - id: breaks-off
        when: enter
        if: self in movers
        do: [{take: this}]

  - id: brewed-strength
    title: Brewed strength +{value}
    origin: book
    group: state
    stacks: true
    text: +{value} Strength throughout your next fight.
    modifiers: {strength: "if(any(monsters), this.value, 0)"}
    rules:
      - {id: wears-off, when: cleared, do: [{take: this}]}

  - id: writhing
    title: Writhing in agony
    origin: book
    group: state
    text: You can do nothing, and monsters are at +2 to hit you.
    modifiers: {helpless: 1, to_be_hit: 2}

traits:
  - id: vampire
    title: Vampire
    origin: community
    text: It uses one of the Vampire Powers in each Monsters’ Phase.
    rules:
      - id: power
        when: monsters_phase
        order: 35
        if: standing and dormant < 1 and helpless < 1 and any(here where standing)
        do:
          - {table: vampire-powers, secret: true}
      - id: drifts-off
        when: monsters_phase
        order: 80
        if: alive and self has 'smoke-form'
        do:
          - say: "{self} comes apart into smoke, and is nowhere to be seen."
          - {engage: self, with: nobody}

  - id: transfixed
    title: Transfixed
    group: state
    origin: community
    text: Can do nothing until the next Monsters’ Phase, and every attack on this Warrior hits.
    modifiers: {helpless: 1, to_be_hit: 4}
    rules:
      - id: cannot-be-missed
        when: hit
        side: defending
        do:
          - let: {hits: true}
      - &ends-as-the-monsters-move
        id: wears-off
        when: monsters_phase
        order: 5
        do:
          - {take: this, quiet: true}

  - id: gathering-strength
    title: Gathering strength
    group: state
    origin: community
    text: When this turn closes its Wounds rise by 3D6, even beyond its Starting Wounds.
    rules:
      - id: swell
        when: turn_end
        order: 40
        do:
          - {heal: 3D6, to: self, past_full: true}

  - id: mist-form
    title: Mist
    group: state
    origin: community
    text: Until the next Monsters’ Phase it is Ethereal 2, and its one attack is Chill 3.
    modifiers: {attacks: -this.value}
    rules:
      - id: takes-flesh
        when: monsters_phase
        order: 5
        do:
          - {take: "things where it == this or it is 'ethereal' or it is 'chill'", quiet: true}

  - id: cloaked
    title: Cloaked in darkness
    group: state
    origin: community
    text: Warriors are at −1 to hit it until the next Monsters’ Phase.
    modifiers: {to_be_hit: -1}
    rules:
      - *ends-as-the-monsters-move

  - id: smoke-form
    title: Smoke
    group: state
    origin: community
    text: >-
      It vanishes once it has attacked, and nothing can harm it. In the next Monsters’ Phase it
      returns beside a random Warrior, fully healed.
    rules:
      - id: nothing-to-strike
        when: target
        side: defending
        do: &only-smoke
          - let: {cancelled: true}
          - {say: There is nothing there but smoke., routine: true}
      - {id: nothing-to-enchant, when: spell_effect, side: defending, order: 10, do: *only-smoke}
      - id: returns
        when: monsters_phase
        order: 5
        do:
          - {take: this, quiet: true}
          - {heal: wounds, to: self}
          - {engage: self, with: random(here where standing)}
          - say: The smoke thickens into {self}, without a mark on it.

tables:
  - id: vampire-powers
    title: Vampire Powers
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Transfix
        do:
          - each: random(here where standing)
            do:
              - say: The Vampire catches the eye of {actor}, and holds it.
              - test: initiative
                needs: 12
                one_fails: false
                label: Looking away
                fail:
                  - {give: transfixed, to: actor, turns: 1}
      - roll: 2
        title: Gathering strength
        do:
          - {give: gathering-strength, to: self, until: turn, quiet: true}
      - roll: 3
        title: Bite
        do:
          - each: self.engaged where standing
            do:
              - say: The Vampire sinks its teeth into {actor}, and drinks.
              - {heal: party_level, to: self, past_full: true}
              - wound: party_level
      - roll: 4
        title: Mist
        do:
          - say: The Vampire thins into a freezing mist.
          - {give: mist-form, to: self, value: self.attacks - 1, quiet: true}
          - {give: ethereal, to: self, value: 2, quiet: true}
          - {give: chill, to: self, value: 3, quiet: true}
      - roll: 5
        title: Cloak
        do:
          - say: The Vampire spreads its cloak, and the lantern all but fails.
          - {give: cloaked, to: self, quiet: true}
          - {give: enfeebled, to: here, value: 1, turns: 1}
      - roll: 6
        title: Smoke
        do:
          - {give: smoke-form, to: self, quiet: true}

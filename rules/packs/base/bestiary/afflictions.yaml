traits:
  - id: poison
    title: Poison
    origin: community
    text: A Warrior whom it brings to 0 Wounds loses 1 Strength for good, if healed.
    rules:
      - id: envenom
        when: at_zero
        side: attacking
        if: target.warrior
        do:
          - {give: poisoned, to: target, until: adventure}

  - id: poisoned
    title: Poisoned
    group: state
    origin: community
    text: Felled by poison. Once healed, this Warrior loses 1 Strength for good, and dies if none is left.
    rules:
      - id: takes-its-toll
        when: turn_end
        order: 70
        if: standing
        do:
          - {adjust: strength, by: -1, of: self}
          - {take: this, quiet: true}
          - kill: self where strength < 1

  - id: plague
    title: Plague
    origin: community
    text: A Warrior whom it brings to 0 Wounds loses 1 Toughness for good, if healed.
    rules:
      - id: infect
        when: at_zero
        side: attacking
        if: target.warrior
        do:
          - {give: plague-ridden, to: target, until: adventure}

  - id: plague-ridden
    title: Plague-ridden
    group: state
    origin: community
    text: Felled by plague. Once healed, this Warrior loses 1 Toughness for good, and dies if none is left.
    rules:
      - id: takes-its-toll
        when: turn_end
        order: 70
        if: standing
        do:
          - {adjust: toughness, by: -1, of: self}
          - {take: this, quiet: true}
          - kill: self where toughness < 1

  - id: tomb-rot
    title: Tomb Rot (1D{value})
    origin: community
    text: >-
      At the end of each turn an adjacent Warrior loses 1D{value} Wounds with no deductions. It comes
      after all healing, so it kills at 0.
    rules:
      # The first on each Warrior rolls for them all, which makes one line in the log.
      - id: rot
        when: turn_end
        order: 80
        if: opponent.standing and self == first(opponent.engaged where it has 'tomb-rot')
        threatens: opponent where standing and wounds_left <= sum((engaged.things where it is 'tomb-rot').value)
        do:
          - let: {rots: (opponent.engaged.things where it is 'tomb-rot').value}
          - let: {rotted: (count(rots where it == 3))D3 + (count(rots where it != 3))D6}
            secret: true
          - {say: "Tomb Rot eats at {opponent}.", routine: true}
          - {wound: rotted, to: self.opponent}

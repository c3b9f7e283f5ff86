tables:
  - id: skaven-spells
    title: Skaven Spells
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Warp Power
        do:
          - if: self.wounds_left < self.wounds
            then:
              - say: "{self} gnaws a green stone, and its cuts close."
              - {heal: 2D6, to: self}
            else: &roll-again [{table: skaven-spells, modifier: self has 'greater-daemon', secret: true}]
      - roll: 2
        title: Pestilent Breath
        do:
          - say: "{self} breathes out a cloud like a burst drain."
          - attempt: spell_effect
            on: here where standing
            do:
              - test: toughness
                who: target
                needs: 8
                one_fails: false
                fail: [{wound: 1D3 x party_level}]
      - roll: 3
        title: Warp Lightning
        do:
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: Green lightning earths itself through {target}.
              - {wound: 2D6 + party_level, to: target, deduct: no_armour}
      - roll: 4
        title: Wither
        do:
          - if: self.opponent.standing
            then:
              - attempt: spell_effect
                on: self.opponent
                do:
                  - say: A paw brushes {target}, and the flesh shrivels.
                  - {wound: 1D6 + party_level, to: target}
            else: *roll-again
      - roll: 5
        title: Putrefy
        do:
          - say: Everything in sight begins to rot, your own hands included.
          - attempt: spell_effect
            on: here where standing
            do:
              - test: 0
                who: target
                needs: 5
                label: Seeing through it
                fail: [{give: floored, to: actor, turns: 1}]
      - roll: 6
        title: Scorch
        do:
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: "{target} goes up like a torch."
              - {wound: 4D6, to: target}

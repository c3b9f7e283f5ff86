procedures:
  - id: hazard-offering
    title: An offering at the Desert Shrine
    origin: book
    do:
      - let: {treasures: actor.things where it is 'magic' and not (it is 'plot' or it is 'cursed')}
      - if: any(treasures)
        then:
          - ask: Does {actor} give up a piece of treasure, and drink?
            id: hazard-shrine
            who: actor
            choices:
              - label: Stay thirsty
              - label: Give and drink
                do:
                  - choose: treasures
                    title: What does {actor} lay on the altar?
                    as: offering
                    do:
                      - take: offering
                      - {table: shrine-gifts, by: actor, label: The shrine’s answer}
        else:
          - say: "{actor} has no treasure to give."

  - id: shrine-calm-offered
    title: The calm of the shrine
    takes: [steeled]
    do:
      - ask: Does {actor} spend the calm of the shrine, and pass this test?
        id: shrine-calm
        who: actor
        choices:
          - label: Spend it
            do:
              - take: first(actor.things where it is 'shrine-calm')
              - say: "{actor} remembers the taste of the water, and is not afraid."
              - let: {steeled: true}
          - label: Keep it

tables:
  - id: shrine-gifts
    title: The Desert Shrine
    tags: [minor]
    origin: book
    rows:
      - roll: 1
        title: One Fear or Terror test is passed
        do:
          - if: road_leg == 'homeward'
            then: [{give: shrine-promise, to: actor}]
            else: [{give: shrine-calm, to: actor, until: adventure}]
      - roll: 2
        title: +1 Starting Wound
        do:
          - {adjust: wounds, by: 1}
      - roll: 3
        title: +1 Strength
        do:
          - {let: {lasting: D6 == 6}, label: "On a 6, {actor} is stronger for good", by: actor}
          - if: lasting
            then: [{adjust: strength, by: 1}]
            else: [{give: shrine-strength, to: actor, until: adventure}]
      - roll: 4
        title: +1 Toughness
        do:
          - {let: {lasting: D6 == 6}, label: "On a 6, {actor} is tougher for good", by: actor}
          - if: lasting
            then: [{adjust: toughness, by: 1}]
            else: [{give: shrine-toughness, to: actor, until: adventure}]
      - roll: 5
        title: Enlightenment
        do:
          - ask: For one swallow, {actor} knows everything. What stays?
            id: shrine-enlightenment
            who: actor
            choices:
              - {label: Weapon Skill, do: [{adjust: weapon_skill, by: 1}]}
              # It is a score to reach, so lower is better.
              - {label: Ballistic Skill, if: actor.ballistic_skill > 1, do: [{adjust: ballistic_skill, by: -1}]}
              - {label: Initiative, do: [{adjust: initiative, by: 1}]}
      - roll: 6
        title: +1 Luck
        do:
          - {adjust: luck, by: 1}

traits:
  - id: shrine-calm
    title: Calm of the shrine
    group: state
    origin: book
    stacks: true
    text: Once in this adventure, this Warrior may pass a test against Fear or Terror without rolling.
    rules:
      - id: offered
        when: confronted
        order: 60
        if: >-
          self.nerve_test_due and this == first(self.things where it is 'shrine-calm') and self.level + self.nerve
          < max(((monsters where it has 'confronting').things where it is 'fear' or it is 'terror').value)
        do:
          - let: {steeled: false}
          - call: shrine-calm-offered
          - {set: nerve_test_due, of: self, to: false, if: steeled}

  - id: shrine-promise
    title: Promise of the shrine
    group: state
    origin: book
    stacks: true
    text: Once in the next adventure, this Warrior may pass a test against Fear or Terror without rolling.
    rules:
      - id: kept
        when: begin
        do:
          - {give: shrine-calm, to: self, until: adventure}
          - {take: this, quiet: true}

  - id: shrine-strength
    title: Strength of the shrine
    group: state
    origin: book
    stacks: true
    text: +1 Strength for the rest of this adventure.
    modifiers: {strength: 1}

  - id: shrine-toughness
    title: Toughness of the shrine
    group: state
    origin: book
    stacks: true
    text: +1 Toughness for the rest of this adventure.
    modifiers: {toughness: 1}

traits:
  - id: fear
    title: Fear {value}
    origin: community
    text: >-
      Once a fight, each Warrior must beat {value} on 1D6 + Battle-level. Whoever fails is at −1 to
      hit this kind of monster, and pays 1 more Power for spells at it.
    rules: &nerve-tests
      - id: placed
        when: placed
        order: 20
        if: &someone-could-fail >-
          dormant < 1 and any(here where level + nerve < this.value)
          and self == first(monsters where entry == self.entry)
        do: &confront
          - call: test-nerve
      - {id: met, when: enter, order: 95, if: *someone-could-fail, do: *confront}
      - {id: woken, when: warriors_phase, order: 5, if: *someone-could-fail, do: *confront}

  - id: terror
    title: Terror {value}
    origin: community
    text: >-
      Once a fight, each Warrior must beat {value} on 1D6 + Battle-level. Whoever fails is at −2 to
      hit this kind of monster, and pays 2 more Power for spells at it.
    rules: *nerve-tests

  # One monster of the kind holds this for a moment. It marks whoever has not yet tested in this
  # fight, latecomers included, so that they can all roll together.
  - id: confronting
    title: Confronting the Warriors
    group: state
    hidden: true
    rules:
      - id: mark
        when: confronted
        once_per: fight
        for_each_warrior: true
        shared_by: self.entry
        do:
          - {set: nerve_test_due, of: actor}

  - id: afraid
    title: Afraid of {value}
    group: state
    origin: community
    text: For this fight, −1 to hit them, and spells at them cost 1 more Power.
    modifiers:
      to_hit: if(foe and foe.entry == this.value, -1, 0)
      casting: if(foe and foe.entry == this.value, 1, 0)

  - id: terrified
    title: Terrified of {value}
    group: state
    origin: community
    text: For this fight, −2 to hit them, and spells at them cost 2 more Power.
    modifiers:
      to_hit: if(foe and foe.entry == this.value, -2, 0)
      casting: if(foe and foe.entry == this.value, 2, 0)

procedures:
  - id: test-nerve
    title: Fear or Terror
    origin: community
    do:
      - {give: confronting, to: self, quiet: true}
      - emit: confronted
      - {take: self.things where it is 'confronting', quiet: true}
      # Nobody rolls a die that cannot change the result.
      - let:
          hopeless: here where nerve_test_due and level + nerve + 6 <= this.value
          wavering: here where nerve_test_due and level + nerve + 6 > this.value and level + nerve < this.value
      - {set: nerve_test_due, of: here, to: false}
      - test: level
        who: wavering
        bonus: nerve
        needs: this.value + 1
        label: "{this} ({self.entry})"
        one_fails: false
        luck: false
      - if: this is 'terror'
        then:
          - {give: terrified, to: hopeless + failed, value: self.entry, until: fight}
        else:
          - {give: afraid, to: hopeless + failed, value: self.entry, until: fight}

flags:
  - {id: nerve_test_due, title: About to test against Fear or Terror, per_figure: true}

# Orcs and Goblins know the same spells, on different rolls.
tables:
  - id: orc-spells
    title: Orc Spells
    tags: [minor]
    origin: community
    dice: 2D6
    rows:
      - {roll: 2, title: The spell fails}
      - roll: 3
        title: ’Ere We Go
        do: &ere-we-go
          - say: A chant starts up, and every greenskin swells with it.
          - {give: ere-we-go, to: monsters where it is 'greenskin' and not it is 'beast', value: turn, turns: 1, quiet: true}
      - roll: 4
        title: Waaagh!
        do: &waaagh
          - say: A roar goes up that only a wizard can hear.
          - attempt: spell_effect
            on: here where standing and it is 'magic-user'
            do:
              - {give: floored, to: target, turns: 1, if: 2D6 >= target.level}
      - roll: 5
        title: Brain Bursta
        do: &brain-bursta
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: A green bolt leaps from the shaman’s brow at {target}.
              - {let: {burst: "if(2D6 > target.level, D6, 0)"}, secret: true}
              - {kill: target, if: burst == 1}
              - {wound: "if(burst == 6, D6, 2 x party_level)", to: target, if: burst > 1}
      - roll: 6
        title: Hand of Gork
        do:
          - if: self.opponent
            then: &hand-of-gork
              - say: A great green hand lifts the shaman and the archers out of reach.
              - {engage: monsters where it == self or stands_off > 0, with: nobody}
            else: [{table: orc-spells, secret: true}]
      - roll: 7
        title: Fist of Gork
        do: &fist-of-gork
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: Glowing fists pummel {target}.
              - repeat: 1D6
                until: not target.standing
                do:
                  - {wound: (self.damage_dice)D6 + self.strength + 4, to: target, deduct: normal}
      - roll: 8
        title: Da Krunch
        do: &da-krunch
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: A god’s foot comes through the ceiling, on to {target}.
              - {wound: 1D6 + 10, to: target, deduct: normal}
      - roll: 9
        title: Mork Save Uz!
        do: &mork-save-uz
          - attempt: spell_effect
            on: here where standing and it is 'magic-user'
            do:
              - if: D6 >= 4
                then:
                  - say: The Power leaks out of {target}.
                  - {set: power, of: target, to: 0}
      - roll: 10-12
        title: ’Eadbutt
        do: &eadbutt
          - attempt: spell_effect
            on: random(here where standing and it is 'magic-user')
            do:
              - {let: {shaman_die: D6}, secret: true}
              - {let: {wizard_die: D6}, label: "The shaman butts {target} from across the room", by: target}
              - if: shaman_die + party_level >= wizard_die + target.level
                then:
                  - {wound: shaman_die + wizard_die, to: target}
                  - {give: eadbutted, to: target, value: turn, turns: 1}

  - id: goblin-spells
    title: Goblin Spells
    tags: [minor]
    origin: community
    dice: 2D6
    rows:
      - {roll: 2-4, title: The spell fails}
      - {roll: 5, title: ’Ere We Go, do: *ere-we-go}
      - {roll: 6, title: Waaagh!, do: *waaagh}
      - {roll: 7, title: Brain Bursta, do: *brain-bursta}
      - roll: 8
        title: Hand of Gork
        do:
          - {if: self.opponent, then: *hand-of-gork, else: [{table: goblin-spells, secret: true}]}
      - {roll: 9, title: Fist of Gork, do: *fist-of-gork}
      - {roll: 10, title: Da Krunch, do: *da-krunch}
      - {roll: 11, title: Mork Save Uz!, do: *mork-save-uz}
      - {roll: 12, title: ’Eadbutt, do: *eadbutt}

# In both, `value` is the turn in which the spell was cast.
traits:
  - id: ere-we-go
    title: ’Ere We Go
    group: state
    origin: community
    text: One more Attack in the turn of the spell, and +1 Toughness in the next.
    modifiers:
      attacks: turn == this.value
      toughness: turn > this.value

  - id: eadbutted
    title: ’Eadbutted
    group: state
    origin: community
    text: Every spell fails in the turn after the butt.
    rules:
      - id: block-spell
        when: casting
        side: attacking
        order: 1
        if: turn > this.value
        do:
          - let: {cancelled: true}
          - say: The head of {self} is ringing too hard for magic.

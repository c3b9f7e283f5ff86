traits:
  - id: daemonic
    title: Daemonic {value}
    origin: community
    text: Weapons that are not magical are at −{value} to hit it.
    modifiers:
      to_be_hit: if(if(missile, foe.bow, foe.weapon) is 'magic', 0, -this.value)

  - id: greater-daemon
    title: Greater Daemon
    origin: community
    text: >-
      Magic weapons are at −1 to hit it, and others at −2. It adds 1 to its rolls for spells. When it
      appears, a Warrior who rolls 1 on a D6 is transfixed.
    modifiers:
      to_be_hit: if(if(missile, foe.bow, foe.weapon) is 'magic', -1, -2)
    rules:
      - id: overawe
        when: placed
        order: 25
        if: self in arrivals and dormant < 1
        do:
          - test: 0
            who: here where standing
            needs: 2
            luck: false
            label: Looking on a Greater Daemon
            fail:
              - {give: transfixed, to: actor, turns: 1}

  - id: hellblade
    title: Hellblade
    origin: community
    text: Each hit does 1D3 more Wounds, with no deductions.
    rules:
      - id: extra-wounds
        when: apply
        side: attacking
        if: melee and not summed and target.standing
        summary: Add 1D3 Wounds for each hit, after deductions
        do:
          - {wound: 1D3, to: target, by: self}

  - id: axe-of-khorne
    title: Axe of Khorne
    origin: community
    text: +2 damage. A natural 6 to hit doubles the damage.
    modifiers: {damage_bonus: 2}
    rules:
      - id: double-damage
        when: damage
        side: attacking
        faces: [6]
        order: 60
        if: melee
        summary: Double the damage if the die to hit shows 6
        do:
          - let: {damage: 2 x damage}

  # `value` is the Warrior whom it has caught this turn.
  - id: daemon-whip
    title: Daemon Whip
    origin: community
    text: As each turn starts, it hauls a random Warrior to its side, and that is whom it attacks.
    rules:
      - id: lash
        when: turn_start
        if: dormant < 1 and helpless < 1 and any(here where standing)
        do:
          - {revalue: this, to: random(here where standing)}
          - {engage: self, with: this.value}
          - say: The whip coils round {this.value}, who is dragged to the feet of {self}.
      - id: keep-hold
        when: monsters_phase
        order: 21
        if: this.value in (here where standing)
        do:
          - {engage: self, with: this.value}

  - id: drain-power
    title: Drain Power
    origin: community
    text: >-
      In each Monsters’ Phase the Wizard loses 3D6 Power. Each point that is lacking costs a Wound, or
      a Power token.
    rules:
      - id: drain
        when: monsters_phase
        order: 25
        if: dormant < 1 and helpless < 1
        do:
          - each: here where standing and it is 'wizard'
            do:
              - {let: {drained: 3D6}, label: "{self} tears the magic out of {actor}"}
              - let: {shortfall: "max(drained - actor.power, 0)"}
              - {set: power, to: "max(actor.power - drained, 0)"}
              - ask: "{actor} is {shortfall} Power short. How many Power tokens are given up in place of Wounds?"
                if: shortfall > 0 and actor.power_tokens > 0
                who: actor
                most: min(shortfall, actor.power_tokens)
                as: tokens_spent
                do:
                  - {set: power_tokens, add: -tokens_spent}
                  - let: {shortfall: shortfall - tokens_spent}
              - {wound: shortfall, if: shortfall > 0}

  - id: aura-of-slaanesh
    title: Aura of Slaanesh
    origin: community
    text: An adjacent Warrior is at −1 to hit, and cannot break from pinning.
    rules:
      - id: placed
        when: placed
        if: &someone-unaffected dormant < 1 and any(here where not it has 'beguiled')
        do: &beguile
          - {give: beguiled, to: here, until: fight, quiet: true}
      - {id: met, when: enter, if: *someone-unaffected, do: *beguile}
      - {id: woken, when: warriors_phase, order: 5, if: *someone-unaffected, do: *beguile}

  - id: beguiled
    title: Beguiled
    group: state
    origin: community
    text: While beside a daemon of Slaanesh that has the Aura, −1 to hit and no breaking from pinning.
    modifiers:
      to_hit: if(engaged has 'aura-of-slaanesh', -1, 0)
      pinning: if(engaged has 'aura-of-slaanesh', 6, 0)

  - id: writhing-tentacles
    title: Writhing Tentacles
    origin: community
    text: It has 1D6 Attacks, rolled in each Monsters’ Phase.
    rules:
      - id: roll-attacks
        when: monsters_phase
        order: 15
        if: dormant < 1 and helpless < 1
        do:
          - {let: {tentacles: D6}, secret: true}
          - {give: extra-attacks, to: self, value: tentacles - 1, until: turn, quiet: true, if: tentacles > 1}

  - id: paralysis
    title: Paralysis
    origin: community
    text: A Warrior loses 1 Move for each turn in which it wounds them, and dies at Move 0.
    rules:
      - id: numb
        when: apply
        side: attacking
        if: melee and dealt > 0 and target.warrior and not turn in (target.things where it is 'numbed').value
        do:
          - {give: numbed, to: target, value: turn, until: fight}
          - kill: target where movement < 1

  # `value` is the turn in which it was given.
  - id: numbed
    title: Numbed
    group: state
    origin: community
    stacks: true
    by_hand: true
    text: >-
      −1 Move until the fight is over, or until 1D6 + Strength makes 8 as a turn starts. Take it away
      by hand after a healing spell or potion.
    modifiers: {movement: -1}
    rules:
      - id: recover
        when: turn_start
        if: standing and this == first(things where it is 'numbed')
        do:
          - test: strength
            who: self
            needs: 8
            label: Shaking off the paralysis
            pass:
              - take: self.things where it is 'numbed'

  - id: slime-trail
    title: Slime Trail
    origin: community
    text: After each Monsters’ Phase an adjacent Warrior loses 1 Wound, with no deductions.
    rules:
      - id: seep
        when: monsters_phase
        order: 85
        if: standing and dormant < 1 and opponent.standing
        do:
          - {wound: 1, to: self.opponent}

  - id: stream-of-corruption
    title: Stream of Corruption
    origin: community
    text: >-
      In each Monsters’ Phase it spews at a random Warrior and any who stand between. Whoever rolls over
      their Initiative on 2D6 takes 3D6 Wounds with no deductions, and they carry Plague.
    rules:
      - id: spew
        when: monsters_phase
        order: 25
        if: standing and dormant < 1 and helpless < 1 and any(here where standing)
        do:
          - let: {victim: random(here where standing)}
          - say: "{self} heaves, and a river of filth arches towards {victim}."
          - tick: here where standing and it != victim
            title: Who stands between {self} and {victim}?
            as: bystanders
            do:
              - each: bystanders + victim
                do:
                  - {let: {dodge_roll: 2D6}, label: "{actor} tries to get out of the way", by: actor}
                  - if: dodge_roll > actor.initiative
                    then:
                      - wound: 3D6
                      - {give: plague-ridden, to: actor, until: adventure, if: actor.alive and not actor.standing}

  - id: pink-fire
    title: Pink Fire
    origin: community
    text: >-
      In place of Attacks, the Flamers burn everyone else on the board section for 1D6 for each Flamer,
      less deductions.
    rules:
      - id: from-ambush
        when: placed
        order: 61
        if: self == first(arrivals where it has 'pink-fire' and it has 'magic-ambush') and any(here)
        do: &burn
          - say: Pink flames run over the floor and up the walls.
          - let: {flamers: monsters where it has 'pink-fire' and dormant < 1 and helpless < 1}
          - wound: (count(flamers))D6
            to: (here where standing) + (monsters where not it has 'pink-fire')
            deduct: normal
      - id: each-turn
        when: monsters_phase
        order: 60
        if: self == first(monsters where it has 'pink-fire' and dormant < 1 and helpless < 1)
        do: *burn

  - id: splits-in-two
    title: Splits in Two
    origin: community
    text: When it dies, two Blue Horrors appear beside its killer.
    rules:
      - id: split
        when: death
        side: defending
        do:
          - say: The pink thing comes apart into two blue ones, both sulking.
          - {spawn: blue-horror, count: 2, as: halves}
          - {engage: halves, with: attacker, if: attacker.warrior}

  - id: magic-source
    title: Magic Source
    origin: community
    text: The Wizard’s Power die counts double, unless it shows 1.
    rules:
      - id: double-power
        when: power_phase
        order: 15
        if: dormant < 1 and power_roll > 1
        once_per: turn
        shared_by: place
        do:
          - {set: power, of: here where it is 'wizard', add: power_roll}

  - id: power-of-tzeentch
    title: Power of Tzeentch
    origin: community
    by_hand: true
    text: >-
      It resists a spell on a D6 roll of 4, and turns it on the caster on a 5 or 6. By hand: when its
      Magic Dispel rolls a 6, a spell at its minions strikes the caster, and a helpful one helps it.
    rules:
      - id: resist
        when: spell_effect
        side: defending
        if: attacker.warrior and target == self and not cancelled
        do:
          - {let: {resistance_roll: D6}, secret: true}
          - if: resistance_roll == 4
            then:
              - let: {cancelled: true}
              - say: The spell slides off {self}.
          - if: resistance_roll >= 5
            then:
              - let: {target: attacker}
              - say: "{self} catches the spell, admires it, and sends it back to {attacker}."

  - id: blunderbuss
    title: Blunderbuss
    by_hand: true
    text: The app fires it as a missile of Strength 3 at one Warrior. Apply your book’s rule for it by hand.

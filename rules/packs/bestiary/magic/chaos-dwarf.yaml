tables:
  - id: chaos-dwarf-spells
    title: Chaos Dwarf Spells
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Doomroar
        do:
          - say: A bull’s bellow comes out of {self}, and the monsters surge forward.
          - {give: battle-lust, to: monsters, until: turn, quiet: true}
      - roll: 2
        title: Eruption
        do:
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: Molten rock spouts up under {target}.
              - {wound: 5D6, to: target, deduct: normal}
      - roll: 3
        title: Ash Cloud
        do:
          - say: Hot ash falls so thickly that you cannot see your own blades.
          - attempt: spell_effect
            on: here
            do:
              - {give: ash-blind, to: target, turns: 1}
      - roll: 4
        title: Sorcerer’s Curse
        do:
          - attempt: spell_effect
            on: random(here where standing)
            do:
              - say: "{self} points, and {target} begins to turn to stone."
              - ask: Does {target} get a healing potion or spell at once? Cross off the potion or Power by hand.
                id: sorcerers-curse
                choices:
                  - label: Treated in time
                    do:
                      - {give: half-stone, to: target, value: self, until: dungeon, if: D6 <= 4}
                  - label: Left to turn to stone
                    do:
                      - kill: target
      - roll: 5
        title: Lava Storm
        do:
          - say: Gobbets of lava come down like hail.
          - {let: {ball_count: 2D6, unserved: here where standing}, secret: true}
          # Each Warrior gets an equal share. The remainder go to different Warriors, at random.
          - let: {share: "ball_count / max(count(unserved), 1)"}
          - repeat: ball_count - share x count(unserved)
            until: not any(unserved)
            do:
              - {each: random(unserved), do: [{let: {unserved: unserved where it != actor}}]}
          - attempt: spell_effect
            on: here where standing
            do:
              - repeat: share + (not target in unserved)
                do:
                  - {wound: 2D6, to: target, deduct: no_armour}
      - roll: 6
        title: Flames of Azgorh
        do:
          - each: random(here where standing)
            as: victim
            do:
              - say: Ropes of flame lash round {victim} and everyone near.
              - tick: (here where standing and it != victim) + (monsters where it != self)
                title: Who is adjacent to {victim}?
                likely: victim.engaged where it != self
                as: bystanders
                do:
                  - attempt: spell_effect
                    on: list(victim) + bystanders
                    do:
                      - {wound: 2D6, to: target}

traits:
  - id: ash-blind
    title: Blinded by ash
    group: state
    origin: community
    text: −2 to hit in the coming Warriors’ Phase.
    modifiers: {to_hit: -2}
    rules:
      - id: wears-off
        when: monsters_phase
        order: 5
        do:
          - {take: this, quiet: true}

  # `value` is the caster.
  - id: half-stone
    title: Half turned to stone
    group: state
    origin: community
    text: While the sorcerer lives, Move, Initiative and rolls to hit are each 1 lower.
    modifiers:
      movement: &while-caster-lives if(this.value.alive, -1, 0)
      initiative: *while-caster-lives
      to_hit: *while-caster-lives
    rules:
      - {id: wears-off, when: turn_end, if: not this.value.alive, do: [{take: this}]}

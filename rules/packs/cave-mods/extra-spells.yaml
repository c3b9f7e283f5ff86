mods:
  - id: extra-spells
    title: Extra spells
    origin: community
    optional: true
    summary: >-
      Eleven spells that a magic user pays for in Wounds, and not in Power. One of them
      takes the party to town and back.
    gm_notes: >-
      A Wizard learns them like any other, counting the Wounds as the casting number. They are paid before
      anyone can dispel the spell, and no spell may take the caster’s last Wound.
    options:
      - id: teach-extra-spell
        label: Teach an extra spell
        hint: One of the eleven that are paid for in Wounds
        if: any(here where it is 'magic-user' and count(things where it is 'extra-spell') < 11)
        who: here where it is 'magic-user' and count(things where it is 'extra-spell') < 11
        do:
          - ask: Which spell does {actor} learn?
            id: extra-spell
            choices:
              - {label: Town Portal (3), if: not actor has 'town-portal', do: [{give: town-portal, to: actor}]}
              - {label: Wave of Force (3), if: not actor has 'wave-of-force', do: [{give: wave-of-force, to: actor}]}
              - {label: Slow (2), if: not actor has 'slow-spell', do: [{give: slow-spell, to: actor}]}
              - {label: Mass Healing (3), if: not actor has 'mass-healing', do: [{give: mass-healing, to: actor}]}
              - {label: Rally (2), if: not actor has 'rally-spell', do: [{give: rally-spell, to: actor}]}
              - {label: Identify (1), if: not actor has 'identify-spell', do: [{give: identify-spell, to: actor}]}
              - {label: Silence (2), if: not actor has 'silence-spell', do: [{give: silence-spell, to: actor}]}
              - {label: Lay on Hands (2), if: not actor has 'lay-on-hands', do: [{give: lay-on-hands, to: actor}]}
              - {label: Frenzy (3), if: not actor has 'frenzy-spell', do: [{give: frenzy-spell, to: actor}]}
              - {label: Mirror Image (2), if: not actor has 'mirror-image', do: [{give: mirror-image, to: actor}]}
              - {label: Cleanse (2), if: not actor has 'cleanse-spell', do: [{give: cleanse-spell, to: actor}]}
              - label: None

flags:
  - {id: xs_portal_used, title: Town Portal has been cast, mod: extra-spells, shown: true}
  - {id: xs_hands_rolled, title: The casts of Lay on Hands have been rolled, mod: extra-spells, per_figure: true}
  - {id: xs_hands_left, title: Casts of Lay on Hands, mod: extra-spells, default: 0, per_figure: true, shown: true, public: true}
  - {id: xs_seen_casting, title: It has cast a spell, mod: extra-spells, per_figure: true}

procedures:
  - id: pay-in-wounds
    title: A spell is paid for in Wounds
    mod: extra-spells
    takes: [blood]
    do:
      - {say: "{actor} casts {this}.", routine: true}
      - {give: paying-in-wounds, to: actor, value: blood, until: turn, quiet: true}
      - wound: blood

  - id: roll-lay-on-hands
    title: The casts of Lay on Hands
    origin: community
    mod: extra-spells
    do:
      - {let: {casts: 1D6}, label: "Casts of {this} in this adventure", by: self}
      - {set: xs_hands_left, of: self, to: casts}
      - {set: xs_hands_rolled, of: self}

  # Nobody moves and no turn passes, so no clock or lifetime runs.
  - id: visit-town
    title: A visit to town
    origin: community
    mod: extra-spells
    do:
      - set: xs_portal_used
      - say: >-
          The air parts like a curtain, on daylight, cobbles and a smell of new bread. You step
          through into town, and the way back hangs open behind you.
      - let: {is_temple_done: false}
      - repeat: 100
        until: is_temple_done or not any(dead)
        do:
          - ask: The temple is just across the square. Are any of the fallen carried in?
            id: in-town
            choices:
              - label: Raise one of the fallen at the temple
                do:
                  - choose: dead
                    title: Whom do the priests raise?
                    as: target
                    do:
                      - attempt: casting
                        do:
                          - {heal: wounds, to: target, revive: true}
                          - note: Take whatever offering the temple asks for {target}.
              - label: Leave them be
                do:
                  - let: {is_temple_done: true}
      - {set: misses_settlement, of: party where not it in here}
      - call: visit-a-town
      - say: You step back onto the very spot that you left, and the portal closes.

traits:
  # Wards see a wound that is already cancelled, so they neither stop the price nor are spent on it.
  - id: paying-in-wounds
    title: Paying for a spell
    mod: extra-spells
    group: state
    hidden: true
    rules:
      - {id: past-the-wards, when: deductions, side: defending, order: 1, do: [{let: {cancelled: true}}]}
      - id: in-full
        when: deductions
        side: defending
        order: 100
        do:
          - let: {cancelled: false, deducted: 0, damage: this.value}
          - {take: this, quiet: true}

  - id: town-portal
    title: Town Portal
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: >-
      Costs 3 Wounds, outside a fight, once in an adventure for the whole party. Those with you go to
      town, where they are healed and can train, trade, recruit and have the fallen raised. All then
      return to the same spot.
    options:
      - id: cast
        label: Town Portal (3 Wounds)
        if: wounds_left > 3 and not (xs_portal_used or fighting)
        purpose: folly
        do:
          - let: {blood: 3, school: "'wizard'"}
          - call: pay-in-wounds
          - {attempt: casting, do: [{call: visit-town}]}

  - id: mass-healing
    title: Mass Healing
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: Costs 3 Wounds, outside a fight. You and every Warrior with you each regain 1D3 Wounds.
    options:
      - id: cast
        label: Mass Healing (3 Wounds)
        if: wounds_left > 3 and any(here where wounds_left < wounds)
        # It never heals the caster of more than it costs, which autoplay cannot weigh.
        purpose: folly
        do:
          - let: {blood: 3, school: "'wizard'"}
          - call: pay-in-wounds
          - {attempt: casting, do: [{heal: 1D3, to: here}]}

  - id: identify-spell
    title: Identify
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: >-
      Costs 1 Wound, outside a fight. You learn the truth about one flask, talisman, medallion or
      ring, and need not touch it.
    options:
      - id: cast
        label: Identify (1 Wound)
        if: wounds_left > 1
        purpose: folly
        do:
          - let: {blood: 1, school: "'wizard'"}
          - call: pay-in-wounds
          - attempt: casting
            do:
              - ask: Where is the thing that {actor} studies?
                choices:
                  - label: Nobody has picked it up
                    do:
                      - note: Tell the players what it really is, before they decide who takes it.
                  - label: A Warrior has it
                    do:
                      - choose: here where any(things)
                        title: Who has it?
                        as: bearer
                        do:
                          - choose: bearer.things
                            title: Which is it?
                            as: puzzle
                            do: [{identify: puzzle}]

  - id: lay-on-hands
    title: Lay on Hands
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: Costs 2 Wounds, outside a fight. You regain 1D3+1. It can be cast 1D6 times in an adventure.
    rules:
      - {id: count-the-casts, when: begin, do: [{call: roll-lay-on-hands}]}
    options:
      - id: cast
        label: Lay on Hands (2 Wounds)
        if: wounds_left > 2 and wounds_left < wounds and (xs_hands_left > 0 or not xs_hands_rolled)
        purpose: folly
        do:
          - {call: roll-lay-on-hands, if: not xs_hands_rolled}
          - {set: xs_hands_left, add: -1}
          - let: {blood: 2, school: "'wizard'"}
          - call: pay-in-wounds
          - {attempt: casting, do: [{heal: 1D3+1}]}

  - id: cleanse-spell
    title: Cleanse
    origin: community
    mod: extra-spells
    group: spell
    tags: [extra-spell]
    text: >-
      Costs 2 Wounds, in a fight or out of one. One Warrior is rid of every passing penalty to
      Weapon Skill. Lost Wounds and lasting harm remain.
    options:
      - id: cast
        label: Cleanse (2 Wounds)
        if: wounds_left > 2
        target: here
        in_fight: true
        purpose: folly
        do:
          - let: {blood: 2, school: "'wizard'"}
          - call: pay-in-wounds
          - attempt: casting
            do:
              - take: target.things where it is 'skill-penalty'
              - note: If you made up a Weapon Skill penalty for {target}, remove that too.
                routine: true

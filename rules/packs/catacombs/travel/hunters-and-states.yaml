monsters:
  - id: hunter-of-nagash
    title: Hunter of Nagash
    plural: Hunters of Nagash
    origin: book
    tags: [undead]
    gm_notes: It strikes once and is cut down. The book gives only its Weapon Skill and Strength.
    picture: portraits/hunter.webp
    profile: {wounds: 1, weapon_skill: 10, strength: 10, toughness: 1, attacks: 1, damage_dice: 1}
    rules:
      - id: chill-blade
        when: apply
        side: attacking
        if: dealt > 0
        do:
          - {adjust: wounds, of: target, by: 0 - 1D3}

traits:
  - id: hazard-haunted
    title: Haunted (this adventure and {value} more)
    group: state
    origin: book
    text: −2 to tests against the Fear and Terror of the Undead.
    modifiers:
      nerve: >-
        if(monsters has 'fear' or monsters has 'terror',
        if(any(monsters where it is 'undead' and (it has 'fear' or it has 'terror')), -2, 0), -2)
    rules:
      - {id: fades, when: begin, do: [{revalue: this, to: this.value - 1}, {take: this, if: this.value < 0}]}
      - {id: ends, when: finish, if: this.value < 1, do: [{take: this}]}

  - id: hazard-marching
    title: Marching with the dead
    group: state
    origin: book
    tags: [road-delay]
    text: Out of play until the others have come through one more hazard.
    modifiers: {absent: 1}
    rules:
      - {id: rescued, when: cleared, order: 95, do: [{call: hazard-over}]}
      - {id: forsaken, when: turn_end, order: 95, if: not any(here), do: [{call: hazard-marchers-forsaken}]}

  - id: hazard-in-the-pyramid
    title: In the pyramid
    group: state
    origin: book
    tags: [road-delay]
    text: Turns are played as in a dungeon until its guardians are dead.
    rules:
      - id: unexpected-event
        when: power_phase
        order: 80
        if: not dungeon and power_roll <= event_on and self == first(here)
        do:
          - emit: unexpected_event
      - {id: won, when: cleared, order: 70, if: self has 'hazard-in-the-pyramid' and not fighting, do: [{call: hazard-pyramid-won}]}

  - id: hazard-bat-bites
    title: Infected bites (−{value} Starting Wounds)
    group: state
    origin: book
    stacks: true
    text: Nothing heals them short of a surgeon, when the adventure is over.
    modifiers: {wounds: 0 - this.value}

  - id: hazard-lions-blessing
    title: Blessing of the Golden Lion
    origin: book
    text: Once in each adventure, on ending a turn at 0 Wounds, this Warrior gets them all back.
    rules:
      - id: roar
        when: turn_end
        order: 85
        once_per: adventure
        if: self.wounds_left == 0
        do:
          - say: A lion roars, a long way off, and {self} stands up whole.
          - {heal: wounds, to: self}

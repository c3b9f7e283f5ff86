traits:
  - id: beast-handler
    title: Beast Handler
    origin: community
    text: If it arrives with no pack, it brings 1D6 Chaos Hounds or 1D6 Warhounds.
    rules:
      - id: bring-pack
        when: placed
        order: 15
        if: self in arrivals and not monsters is 'hound'
        do:
          - if: D6 <= 3
            then: [{spawn: chaos-hound, count: 1D6}]
            else: [{spawn: warhound, count: 1D6}]

  - id: troll-vomit
    title: Vomit
    origin: community
    text: >-
      After its Attacks, a D6 roll of 5 or 6 dissolves a piece of its opponent’s armour. A Warrior who
      wears none loses 1D6+2 Wounds.
    rules:
      - id: retch
        when: monsters_phase
        order: 76
        if: standing and dormant < 1 and helpless < 1 and opponent.standing and D6 >= 5
        do:
          - let: {victim: self.opponent}
          - let:
              pieces: >-
                victim.things where equipped and slot in list('body', 'shield', 'head')
                and not (it is 'plot' or it is 'cursed')
          - say: "{self} empties its stomach over {victim}."
          - if: any(pieces)
            then:
              - choose: pieces
                title: Which piece of armour does {victim} lose?
                as: piece
                do: [{take: piece}]
            else:
              - {wound: 1D6 + 2, to: victim}

  - id: tail-sting
    title: Tail Sting ({value}D6)
    origin: community
    text: If all its Attacks hit, it also stings for {value}D6, less deductions. The sting is poisonous.
    rules:
      - {id: reset-count, when: monsters_phase, order: 1, do: [{set: bestiary_hit_count, of: self, to: 0}]}
      - id: count-hit
        when: hit
        side: attacking
        order: 99
        if: melee and hits
        summary: If every Attack hits, add a sting for {this.value}D6, less deductions
        do:
          - {set: bestiary_hit_count, of: self, add: 1}
      - id: sting
        when: monsters_phase
        order: 76
        if: standing and opponent.standing and bestiary_hit_count >= max(attacks, 1)
        do:
          - each: self.opponent
            do:
              - say: "{self} has {actor} held fast, and brings its sting over."
              - {wound: (this.value)D6, deduct: normal}
              - {give: poisoned, to: actor, until: adventure, if: actor.alive and not actor.standing}

  - id: drag-and-rend
    title: Drag and Rend
    origin: community
    by_hand: true
    text: >-
      As each turn starts, roll to hit a random Warrior. A hit does no damage, but pulls them adjacent.
      They cannot dodge its Attacks that turn, and two hits are enough for the sting.

  - id: fiery-breath
    title: Fiery Breath {value}
    origin: community
    text: >-
      When placed, and in each Monsters’ Phase, it breathes on 1D6 Warriors. Each takes {value}D6, less
      Toughness but not armour.
    rules:
      - id: on-arrival
        when: placed
        order: 60
        if: self in arrivals and dormant < 1 and any(here where standing)
        do: &breathe-fire
          - let: {fire_dice: this.value}
          - call: breathe-fire-on-warriors
      - id: each-turn
        when: monsters_phase
        if: &can-breathe standing and dormant < 1 and helpless < 1 and any(here where standing)
        do: *breathe-fire

  # `value` is its row of `dragon-breaths`, or 0 until that is rolled.
  - id: dragon-breath
    title: Dragon Breath
    origin: community
    text: >-
      A D6 decides whether it breathes fire, smoke, fumes, lightning or frost. It does so when placed,
      and in each Monsters’ Phase.
    rules:
      - id: on-arrival
        when: placed
        order: 60
        if: self in arrivals and dormant < 1 and any(here where standing)
        do: &breathe
          - {revalue: this, to: D6, if: not this.value}
          - {table: dragon-breaths, score: this.value, secret: true}
      - {id: each-turn, when: monsters_phase, if: *can-breathe, do: *breathe}

  - id: frostbound
    title: Frostbound
    group: state
    origin: community
    by_hand: true
    text: >-
      Until the end of next turn: Move 1, hits only on a 6, and cannot be missed. By hand, any other
      roll for this Warrior needs a 6 too.
    modifiers: {movement: -this.value, to_hit: -6, to_be_hit: 4}
    rules:
      - {id: cannot-be-missed, when: hit, side: defending, do: [{let: {hits: true}}]}

  - id: treasure-hoard
    title: Treasure Hoard +{value}
    origin: community
    text: Its death earns a roll on the Dragon’s Hoard table, at +{value}.
    rules:
      - id: plunder
        when: slain
        side: defending
        if: any(here)
        do:
          - {table: dragon-hoards, modifier: this.value}

flags:
  - {id: bestiary_hit_count, title: Its hits in this Monsters’ Phase, default: 0, per_figure: true}

procedures:
  - id: pick-engulfed-warriors
    title: Whom the breath catches
    origin: community
    takes: [engulfed]
    do:
      - {let: {engulfed_count: D6}, secret: true}
      - repeat: min(engulfed_count, count(here where standing))
        do:
          - let: {engulfed: engulfed + random(here where standing and not it in engulfed)}

  - id: breathe-fire-on-warriors
    title: Fiery Breath
    origin: community
    takes: [fire_dice]
    do:
      - let: {engulfed: list()}
      - call: pick-engulfed-warriors
      - say: Fire roars from {self} and engulfs {engulfed}.
      - {wound: (fire_dice)D6, to: engulfed, deduct: no_armour}

tables:
  - id: dragon-breaths
    title: A Dragon’s breath
    tags: [minor]
    origin: community
    rows:
      - roll: 1-2
        title: Fire
        do:
          - let: {fire_dice: 3}
          - call: breathe-fire-on-warriors
      - roll: 3
        title: Black smoke
        do:
          - let: {engulfed: list()}
          - call: pick-engulfed-warriors
          - say: Greasy smoke rolls over {engulfed}.
          - each: engulfed
            do:
              - {let: {smoke_dice: 2 x (D6 - actor.toughness)}, secret: true}
              - {wound: (smoke_dice)D6, if: smoke_dice > 0}
      - roll: 4
        title: Green fumes
        do:
          - say: A green vapour fills the place, and the stones hiss.
          - test: toughness
            who: here where standing
            one_fails: false
            fail: [{wound: 3D6}]
      - roll: 5
        title: Blue lightning
        do:
          - let: {unstruck: here where standing, arcing: true}
          - repeat: count(unstruck)
            until: not arcing
            do:
              - each: random(unstruck)
                do:
                  - say: Lightning jumps to {actor}.
                  - {wound: 2D6, deduct: no_armour}
                  - {let: {unstruck: unstruck where it != actor, arcing: D6 >= 3}, secret: true}
      - roll: 6
        title: White frost
        do:
          - let: {engulfed: list()}
          - call: pick-engulfed-warriors
          - say: A freezing mist settles on {engulfed}.
          - {wound: 1D6, to: engulfed}
          - {take: engulfed.things where it is 'frostbound', quiet: true}
          - {give: frostbound, to: engulfed, value: "max(movement - 1, 0)", turns: 1}

  - id: dragon-hoards
    title: A Dragon’s Hoard
    tags: [minor]
    origin: community
    rows:
      - {roll: 1, title: Gold, do: [{call: gold-treasure}]}
      - roll: 2-3
        title: Dungeon room treasure each
        do:
          - &treasure-each {each: here, do: [{let: {mark: 0}}, {call: dungeon-room-treasure-for-actor}]}
      - {roll: 4-5, title: "Dungeon room treasure each, and gold", do: [*treasure-each, {call: gold-treasure}]}
      - {roll: 6, title: Objective room treasure each, do: [{each: here, do: [{call: event-prize-for-actor}]}]}

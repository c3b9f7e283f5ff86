mods:
  - id: well
    title: The well
    mod: well
    optional: true
    summary: Every Dungeon deck gains a room with an old well, which one Warrior may examine.
    cards: [old-well]
    # The spell has these rules too, so that it still works once the mod is switched off.
    rules: &who-fell-in-the-last-fight
      - id: fight-begins
        when: placed
        order: 2
        if: &a-new-fight fighting and not cave_fight_on
        do: &forget-the-fallen
          - set: cave_fight_on
          - {set: cave_death, of: party, to: 0}
          - {set: cave_death, of: dead, to: 2}
      - {id: fight-joined, when: warriors_phase, order: 2, if: *a-new-fight, do: *forget-the-fallen}
      - id: one-falls
        when: departs
        do:
          - {set: cave_death, of: party, to: 0}
          - {set: cave_death, of: dead where cave_death == 0, to: "if(cave_fight_on, 1, 2)"}
      - id: fight-ends
        when: turn_end
        order: 99
        if: cave_fight_on and not fighting
        do: [{set: cave_fight_on, to: false}]

flags:
  - {id: cave_well_examined, title: This well has been examined, mod: well, per_place: true}
  - {id: cave_fight_on, title: There has been fighting this turn, mod: well}
  - {id: cave_death, title: "Died in the latest fight (1), or at another time (2)", mod: well, default: 0, per_figure: true}

sections:
  - {id: well-room, title: Well room, mod: well, squares: ["######", "######", "o#~~#o", "o#~~#o", "######", "##oo##"]}

rooms:
  - id: old-well
    title: The Old Well
    public_title: a room with an old well
    mod: well
    tags: [room]
    board: well-room
    floor: moss
    props:
      - {icon: well, x: 3, y: 3, size: 1.9}
    ways_on: 2
    icon: ◎
    read_aloud: >-
      A ring of mossy stones stands waist-high in the middle of the floor. The windlass above it
      still has its rope, and the rope is wet.
    gm_notes: It can be examined once. Three walls have doorways, and the fourth is blank.
    options:
      - id: examine-the-well
        label: Examine the well
        hint: "1D6: gold, moss, healing, rats, an echo or a spell"
        if: not place.cave_well_examined
        who: here where standing
        do:
          - set: cave_well_examined
          - {table: well-finds, by: actor, label: What is in the well}

tables:
  - id: well-finds
    title: The well
    tags: [minor]
    mod: well
    rows:
      - roll: 1
        title: Gold
        do:
          - say: "{actor} winds up the bucket. It is half full of other people’s wishes."
          - gold: 1D6 x 5
      - roll: 2
        title: Moss
        do:
          - say: "{actor} gropes about inside the rim, and comes away with a green sleeve."
      - roll: 3
        title: Refreshing water
        do:
          - say: The water is cold and sweet, and {actor} feels the better for it.
          - heal: 1D3
      - roll: 4
        title: Rats
        do:
          - say: Rats boil up the rope and over the hands of {actor}, biting as they go.
          - {give: rat-bitten, to: actor, until: adventure}
      - roll: 5
        title: Echo
        do:
          - say: "{actor} calls down the shaft. The shaft says the same thing back."
      - roll: 6
        title: Magic rune
        do:
          - say: A rune shines under the water. {actor} looks away, and can still see it.
          - {give: well-resurrect, to: actor, if: not actor has 'well-resurrect'}

traits:
  - id: rat-bitten
    title: Rat-bitten
    mod: well
    group: state
    tags: [skill-penalty]
    stacks: true
    text: −1 Weapon Skill until this adventure is over.
    modifiers: {weapon_skill: -1}

  - id: well-resurrect
    title: Resurrect
    mod: well
    group: spell
    text: >-
      Between fights, it raises a Warrior who died in the latest one, at full Wounds. Anyone who
      knows it can cast it, and pays in Wounds of their own, as many as the GM decides.
    rules: *who-fell-in-the-last-fight
    options:
      - id: cast-resurrect
        label: Resurrect
        if: standing and not fighting and any(dead where cave_death == 1)
        target: dead where cave_death == 1
        purpose: folly
        do:
          - ask: How many Wounds does Resurrect cost {actor}?
            most: actor.wounds_left - 1
            as: paid
            do:
              - say: "{actor} traces the rune from the well on the brow of {target}."
              - {wound: paid, if: paid > 0}
              - attempt: revival
                do:
                  - {heal: wounds, to: target, revive: true}
                  - {set: cave_death, of: target, to: 0}

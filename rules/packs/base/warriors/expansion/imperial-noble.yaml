warrior_kinds:
  - id: imperial-noble
    title: Imperial Noble
    summary: >-
      A duellist whose light rapier keeps striking until it misses, with a pistol in reserve.
    icon: fencer
    colour: violet
    origin: community
    resembles: barbarian
    tags: [house-levels]
    gm_notes: >-
      Only Battle-level 1 is sourced. Levels 2 to 10 are house figures, in line with the four basic
      Warriors, and a table that you paste in replaces them. Also house rulings: his skills, the
      heirlooms’ names, and that both weapons do more damage as he rises.
    has: [nobles-rapier, duelling-pistol]
    rules:
      - id: heirloom
        when: created
        do:
          - {table: imperial-noble-heirlooms, by: self, label: A family heirloom}
      - id: new-skill
        when: trained
        if: self == target and level in list(2, 3, 5, 7, 9, 10)
        do:
          - {table: imperial-noble-skills, by: self, label: A new skill}
    levels:
      - rank: Novice
        wounds: 1D6+7
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 3, damage_dice: 1, toughness: 3, initiative: 5, attacks: 1, luck: 0, willpower: 3, pinning: 5}
      - rank: Champion
        wounds: 2D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 4, strength: 3, damage_dice: 1, toughness: 3, initiative: 5, attacks: 2, luck: 1, willpower: 3, pinning: 5}
      - rank: Champion
        wounds: 2D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 4, strength: 4, damage_dice: 1, toughness: 3, initiative: 6, attacks: 2, luck: 2, willpower: 3, pinning: 5}
      - rank: Champion
        wounds: 3D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 3, strength: 4, damage_dice: 1, toughness: 4, initiative: 6, attacks: 2, luck: 2, willpower: 4, pinning: 5}
      - rank: Hero
        wounds: 3D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 7, attacks: 3, luck: 2, willpower: 4, pinning: 4}
      - rank: Hero
        wounds: 4D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 7, attacks: 3, luck: 3, willpower: 4, pinning: 4}
      - rank: Hero
        wounds: 4D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, damage_dice: 2, toughness: 4, initiative: 8, attacks: 3, luck: 3, willpower: 4, pinning: 4}
      - rank: Hero
        wounds: 5D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, damage_dice: 2, toughness: 4, initiative: 8, attacks: 4, luck: 3, willpower: 4, pinning: 4}
      - rank: Lord
        wounds: 5D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 2, strength: 4, damage_dice: 3, toughness: 4, initiative: 8, attacks: 4, luck: 3, willpower: 5, pinning: 4}
      - rank: Lord
        wounds: 6D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 2, strength: 4, damage_dice: 3, toughness: 4, initiative: 8, attacks: 4, luck: 4, willpower: 5, pinning: 4}

items:
  - id: nobles-rapier
    title: Noble’s Rapier
    origin: community
    slot: weapon
    users: [imperial-noble]
    text: >-
      −2 damage, and no death-blows. After each hit, strike the same monster again, free, until you
      miss or it falls.
    gm_notes: That is 1D6+1 at Battle-level 1. Keeping to one monster is a house ruling.
    modifiers: {damage_bonus: -2}
    rules:
      - id: strike-again
        when: apply
        side: attacking
        order: 90
        if: melee and not summed and target.standing
        do:
          - attack: target
      - id: no-death-blow
        when: slain
        side: attacking
        order: 80
        do:
          - let: {fresh: false}

  - id: duelling-pistol
    title: Duelling Pistol
    origin: community
    users: [imperial-noble]
    text: >-
      Fire it in place of your Attacks. It hits if a D6 beats the number of squares between you and
      the target, for your damage dice plus 6. Reloading takes a whole turn, standing still and
      unpinned.
    gm_notes: See that he does not move in the turn he reloads.
    options:
      - id: fire-pistol
        label: Fire the Duelling Pistol
        if: attacks_left > 0 and attacks_left == attacks and pinned < 1 and not self has 'pistol-unloaded'
        target: monsters
        once_per: turn
        in_fight: true
        purpose: harm
        do:
          - ask: How many squares lie between {actor} and {target}?
            who: actor
            most: 5
            as: square_count
            do:
              - {give: attacks-given-up, to: actor, value: actor.attacks, until: turn, quiet: true}
              - {give: pistol-unloaded, to: actor, until: adventure}
              - {let: {aim: D6}, label: "{actor} fires at {target}", by: actor}
              - if: aim > square_count
                then:
                  - {wound: (actor.damage_dice)D6 + 6, to: target, deduct: normal, by: actor}
                else:
                  - say: The shot goes wide.
      - id: reload-pistol
        label: Reload the Duelling Pistol
        if: attacks_left > 0 and attacks_left == attacks and pinned < 1 and self has 'pistol-unloaded'
        once_per: turn
        in_fight: true
        purpose: boost
        do:
          - {give: attacks-given-up, to: actor, value: attacks, until: turn, quiet: true}
          - {take: things where it is 'pistol-unloaded'}

  - id: heirloom-locket
    title: Heirloom Locket
    origin: community
    tags: [heirloom]
    users: [imperial-noble]
    text: Snotlings and Spiders are at −1 to hit you hand to hand.
    modifiers: {to_be_hit: "if(not missile and (foe is 'snotling' or foe is 'spider'), -1, 0)"}

  - id: heirloom-signet
    title: Heirloom Signet
    origin: community
    tags: [heirloom]
    users: [imperial-noble]
    text: Goblins and Bats are at −1 to hit you hand to hand.
    modifiers: {to_be_hit: "if(not missile and (foe is 'goblin' or foe is 'giant-bat'), -1, 0)"}

  - id: heirloom-medal
    title: Heirloom Medal
    origin: community
    tags: [heirloom]
    users: [imperial-noble]
    text: Orcs are at −1 to hit you hand to hand.
    modifiers: {to_be_hit: "if(not missile and (foe is 'orc'), -1, 0)"}

  - id: heirloom-pomander
    title: Heirloom Pomander
    origin: community
    tags: [heirloom]
    users: [imperial-noble]
    text: Skaven and Rats are at −1 to hit you hand to hand.
    modifiers: {to_be_hit: "if(not missile and (foe is 'skaven' or foe is 'giant-rat'), -1, 0)"}

  - id: heirloom-sash
    title: Heirloom Sash
    origin: community
    tags: [heirloom]
    users: [imperial-noble]
    text: Orcs and Goblins are at −1 to hit you hand to hand.
    modifiers: {to_be_hit: "if(not missile and (foe is 'orc' or foe is 'goblin'), -1, 0)"}

  - id: heirloom-buckle
    title: Heirloom Buckle
    origin: community
    tags: [heirloom]
    users: [imperial-noble]
    text: Minotaurs are at −1 to hit you hand to hand.
    modifiers: {to_be_hit: "if(not missile and (foe is 'minotaur'), -1, 0)"}

traits:
  - id: pistol-unloaded
    title: Pistol unloaded
    origin: community
    group: state
    text: It cannot be fired until it is reloaded.

  - id: fencing-lessons
    title: Fencing Lessons
    origin: house
    group: skill
    tags: [imperial-noble-skill]
    text: +1 Weapon Skill.
    modifiers: {weapon_skill: 1}

  - id: beat-the-blade
    title: Beat the Blade
    origin: house
    group: skill
    tags: [imperial-noble-skill]
    text: A hand-to-hand hit on you is knocked aside on a roll of 6.
    rules:
      - id: avoid-hit
        when: negate
        side: defending
        if: melee and not cancelled and helpless < 1 and D6 == 6
        do:
          - let: {cancelled: true}

  - id: point-control
    title: Point Control
    origin: house
    group: skill
    tags: [imperial-noble-skill]
    text: +1 damage hand to hand.
    modifiers: {damage_bonus: "if(missile, 0, 1)"}

  - id: haughty-disdain
    title: Haughty Disdain
    origin: house
    group: skill
    tags: [imperial-noble-skill]
    text: +1 on tests against Fear and Terror, and +1 Willpower.
    modifiers: {nerve: 1, willpower: 1}

  - id: graceful-exit
    title: Graceful Exit
    origin: house
    group: skill
    tags: [imperial-noble-skill]
    text: +2 on rolls to escape from pinning.
    modifiers: {pinning: -2}

  - id: flourish
    title: Flourish
    origin: house
    group: skill
    tags: [imperial-noble-skill]
    text: Once a fight, +1 to hit for a turn.
    options:
      - id: flourish
        label: Open with a Flourish
        if: fighting and attacks_left == attacks
        once_per: fight
        in_fight: true
        purpose: boost
        do:
          - {give: sure-aim, to: actor, value: 1, until: turn}

tables:
  - id: imperial-noble-heirlooms
    title: Imperial Noble heirlooms
    tags: [minor]
    origin: community
    dice: D6
    rows:
      - roll: 1
        title: Heirloom Locket
        do:
          - {give: heirloom-locket, to: actor}
      - roll: 2
        title: Heirloom Signet
        do:
          - {give: heirloom-signet, to: actor}
      - roll: 3
        title: Heirloom Medal
        do:
          - {give: heirloom-medal, to: actor}
      - roll: 4
        title: Heirloom Pomander
        do:
          - {give: heirloom-pomander, to: actor}
      - roll: 5
        title: Heirloom Sash
        do:
          - {give: heirloom-sash, to: actor}
      - roll: 6
        title: Heirloom Buckle
        do:
          - {give: heirloom-buckle, to: actor}

  - id: imperial-noble-skills
    title: Imperial Noble skills
    tags: [minor]
    origin: house
    dice: D6
    rows:
      - roll: 1
        title: Fencing Lessons
        do:
          - if: actor has 'fencing-lessons'
            then:
              - call: another-imperial-noble-skill
            else:
              - {give: fencing-lessons, to: actor}
      - roll: 2
        title: Beat the Blade
        do:
          - if: actor has 'beat-the-blade'
            then:
              - call: another-imperial-noble-skill
            else:
              - {give: beat-the-blade, to: actor}
      - roll: 3
        title: Point Control
        do:
          - if: actor has 'point-control'
            then:
              - call: another-imperial-noble-skill
            else:
              - {give: point-control, to: actor}
      - roll: 4
        title: Haughty Disdain
        do:
          - if: actor has 'haughty-disdain'
            then:
              - call: another-imperial-noble-skill
            else:
              - {give: haughty-disdain, to: actor}
      - roll: 5
        title: Graceful Exit
        do:
          - if: actor has 'graceful-exit'
            then:
              - call: another-imperial-noble-skill
            else:
              - {give: graceful-exit, to: actor}
      - roll: 6
        title: Flourish
        do:
          - if: actor has 'flourish'
            then:
              - call: another-imperial-noble-skill
            else:
              - {give: flourish, to: actor}

procedures:
  - id: another-imperial-noble-skill
    title: A skill already gained is rolled again
    do:
      - {table: imperial-noble-skills, secret: true, if: count(actor.things where it is 'imperial-noble-skill') < 6}

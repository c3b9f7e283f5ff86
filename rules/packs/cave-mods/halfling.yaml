mods:
  - id: halfling
    title: Halflings
    origin: community
    optional: true
    summary: >-
      A new kind of Warrior, quick and easily broken, with a knack for traps. Pim Ziarnko
      joins the ready-made Warriors.

warrior_kinds:
  - id: halfling-warrior
    title: Halfling
    icon: hood
    colour: rose
    origin: community
    mod: halfling
    gm_notes: >-
      The mod gives a new Halfling 4 Wounds, Resistance 1, a point of Weapon Skill, and skill with
      daggers and traps. The rest of the profile, and every later Battle-level, is a house ruling.
    has: [dagger, bow, halfling-nimble, halfling-resistance 1, halfling-knife-work, halfling-traps]
    levels:
      - rank: Novice
        wounds: 4
        profile: {movement: 4, weapon_skill: 1, ballistic_skill: 4, strength: 2, damage_dice: 1, toughness: 2, initiative: 5, attacks: 1, luck: 1, willpower: 3, pinning: 3}
      - rank: Champion
        wounds: 1D6+4
        profile: {movement: 4, weapon_skill: 2, ballistic_skill: 4, strength: 2, damage_dice: 1, toughness: 3, initiative: 5, attacks: 1, luck: 2, willpower: 3, pinning: 3}
      - rank: Champion
        wounds: 2D6+4
        profile: {movement: 4, weapon_skill: 2, ballistic_skill: 3, strength: 3, damage_dice: 1, toughness: 3, initiative: 6, attacks: 2, luck: 2, willpower: 3, pinning: 3}
      - rank: Champion
        wounds: 3D6+4
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 3, strength: 3, damage_dice: 1, toughness: 3, initiative: 6, attacks: 2, luck: 3, willpower: 4, pinning: 3}
      - rank: Hero
        wounds: 3D6+4
        profile: {movement: 4, weapon_skill: 3, ballistic_skill: 3, strength: 3, damage_dice: 2, toughness: 3, initiative: 7, attacks: 2, luck: 3, willpower: 4, pinning: 2}
      - rank: Hero
        wounds: 4D6+4
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 2, strength: 3, damage_dice: 2, toughness: 3, initiative: 7, attacks: 3, luck: 4, willpower: 4, pinning: 2}
      - rank: Hero
        wounds: 4D6+4
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 2, strength: 3, damage_dice: 2, toughness: 4, initiative: 8, attacks: 3, luck: 4, willpower: 4, pinning: 2}
      - rank: Hero
        wounds: 5D6+4
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 2, strength: 3, damage_dice: 2, toughness: 4, initiative: 8, attacks: 3, luck: 5, willpower: 5, pinning: 2}
      - rank: Lord
        wounds: 5D6+4
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 1, strength: 3, damage_dice: 3, toughness: 4, initiative: 9, attacks: 4, luck: 5, willpower: 5, pinning: 2}
      - rank: Lord
        wounds: 6D6+4
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 1, strength: 4, damage_dice: 3, toughness: 4, initiative: 9, attacks: 4, luck: 6, willpower: 5, pinning: 2}

ready_warriors:
  - id: pim-ziarnko
    title: Pim Ziarnko
    origin: community
    mod: halfling
    warrior_kind: halfling-warrior
    gains:
      1: [halfling-old-hand]
      2: [provisions, bandages]
      3: [protection-ring]
      4: [potion-of-healing]
      5: [boots-of-swiftness]
      6: [blade-of-slicing]
      7: [bracelet-of-ashain, healing-potion]
      8: [surefire-bow]
      9: [dawnstone]
      10: [blade-of-leaping-bronze]

traits:
  - id: halfling-nimble
    title: Nimble
    origin: community
    mod: halfling
    group: skill
    text: +1 Weapon Skill.
    modifiers: {weapon_skill: 1}

  - id: halfling-resistance
    title: Halfling Resistance {value}
    origin: community
    mod: halfling
    group: skill
    text: A monster’s spell passes you by on a D6 roll of {value} or less.
    rules:
      - id: resist
        when: spell_effect
        side: defending
        if: not (attacker.warrior or cancelled) and target == self and D6 <= this.value
        do:
          - let: {cancelled: true}
          - say: "{self} sneezes, and is otherwise none the worse for the spell."

  - id: halfling-knife-work
    title: Knife Work
    mod: halfling
    group: skill
    text: A dagger strikes with your own Strength, and not at Strength 1.
    modifiers:
      damage_bonus: if(weapon is 'dagger' and not missile, strength - 1, 0)

  - id: halfling-traps
    title: Traps
    origin: community
    mod: halfling
    group: skill
    tags: [trap-skill]
    by_hand: true
    text: +1 to an Initiative test to find or disarm a trap.
    gm_notes: An adventure’s own tests do not add it. Let the Halfling try this before the trap is sprung.
    options:
      - id: disarm
        label: Find or disarm a trap
        hint: An Initiative test against 10, at +{count(things where it is 'trap-skill')}
        if: dungeon
        once_per: turn
        purpose: folly
        do:
          - test: initiative
            needs: 10
            bonus: count(self.things where it is 'trap-skill')
            label: Feeling for the catch
            pass:
              - note: If there is a trap here, {actor} has found it and made it safe.
            fail:
              - note: If there is a trap here, {actor} has set it off.

  - id: halfling-old-hand
    title: Old Hand at Traps
    origin: community
    mod: halfling
    group: skill
    tags: [trap-skill]
    text: A second point in Traps, which makes +2.

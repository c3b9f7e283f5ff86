# The rows are those of the mixed tables for this faction, filled out with house rows. Each table
# averages about as much gold as the mixed tables of its Battle-levels.
tables:
  - id: dark-elf-monsters-1
    title: Dark Elves, Battle-level 1
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 1D3 Warhounds
        monsters: [{monster: warhound, count: 1D3}]
      - roll: 21-26
        title: 1D3 Witch Elves
        monsters: [{monster: witch-elf, count: 1D3}]
      - roll: 31-36
        title: 1D3 Dark Elf Black Guards
        monsters: [{monster: dark-elf-black-guard, count: 1D3}]
      - roll: 41-46
        title: 1D6 Dark Elf Warriors
        monsters: [{monster: dark-elf-warrior, count: 1D6}]
      - roll: 51-56
        title: Dark Elf Beastmaster, 1D3 Warhounds
        monsters:
          - {monster: warhound, count: 1D3}
          - {monster: dark-elf-beastmaster}
      - roll: 61-66
        title: 1D6+3 Dark Elf Warriors
        monsters: [{monster: dark-elf-warrior, count: 1D6+3}]

  - id: dark-elf-monsters-2
    title: Dark Elves, Battle-level 2
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 1D6 Chaos Hounds
        monsters: [{monster: chaos-hound, count: 1D6}]
      - roll: 21-26
        title: 1D6+4 Dark Elf Warriors
        monsters: [{monster: dark-elf-warrior, count: 1D6+4}]
      - roll: 31-36
        title: 1D6+2 Witch Elves
        monsters: [{monster: witch-elf, count: 1D6+2}]
      - roll: 41-46
        title: Dark Elf Sorcerer, 1D6 Dark Elf Warriors
        monsters:
          - {monster: dark-elf-sorcerer}
          - {monster: dark-elf-warrior, count: 1D6}
      - roll: 51-56
        title: Dark Elf Champion, 1D6 Dark Elf Black Guards
        monsters:
          - {monster: dark-elf-champion}
          - {monster: dark-elf-black-guard, count: 1D6}
      - roll: 61-66
        title: 2D6 Dark Elf Black Guards
        monsters: [{monster: dark-elf-black-guard, count: 2D6}]

  - id: dark-elf-monsters-3
    title: Dark Elves, Battle-level 3
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Witch Elf Champion, 1D6 Witch Elves
        monsters:
          - {monster: witch-elf-champion}
          - {monster: witch-elf, count: 1D6}
      - roll: 21-26
        title: Dark Elf Sorcerer, 1D6 Dark Elf Black Guards on guard
        do:
          - {spawn: dark-elf-sorcerer, as: leaders}
          - {spawn: dark-elf-black-guard, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 31-36
        title: 1D6 Dark Elf Warriors, 1D6+2 Dark Elf Black Guards
        monsters:
          - {monster: dark-elf-warrior, count: 1D6}
          - {monster: dark-elf-black-guard, count: 1D6+2}
      - roll: 41-46
        title: Dark Elf Champion, 2D6 Dark Elf Warriors
        monsters:
          - {monster: dark-elf-champion}
          - {monster: dark-elf-warrior, count: 2D6}
      - roll: 51-56
        title: Dark Elf Beastmaster, 1D6+3 Chaos Hounds
        monsters:
          - {monster: chaos-hound, count: 1D6+3}
          - {monster: dark-elf-beastmaster}
      - roll: 61-66
        title: 1D3+1 Dark Elf Assassins
        monsters: [{monster: dark-elf-assassin, count: 1D3+1}]

  - id: dark-elf-monsters-4
    title: Dark Elves, Battle-level 4
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Dark Elf Beastmaster, 1D6 Chaos Hounds
        monsters:
          - {monster: chaos-hound, count: 1D6}
          - {monster: dark-elf-beastmaster}
      - roll: 21-26
        title: 1D6 Dark Elf Assassins, 1D6 Dark Elf Warriors
        monsters:
          - {monster: dark-elf-assassin, count: 1D6}
          - {monster: dark-elf-warrior, count: 1D6}
      - roll: 31-36
        title: Dark Elf Hero, 1D6+2 Dark Elf Black Guards
        monsters:
          - {monster: dark-elf-hero}
          - {monster: dark-elf-black-guard, count: 1D6+2}
      - roll: 41-46
        title: Dark Elf Sorcerer Champion, 2D6 Dark Elf Warriors on guard
        do:
          - {spawn: dark-elf-sorcerer-champion, as: leaders}
          - {spawn: dark-elf-warrior, count: 2D6, as: escort}
          - {call: post-bodyguards}
      - roll: 51-56
        title: 1D3 Witch Elf Champions, 1D6+2 Witch Elves
        monsters:
          - {monster: witch-elf-champion, count: 1D3}
          - {monster: witch-elf, count: 1D6+2}
      - roll: 61-66
        title: 1D3 Dark Elf Champions, Dark Elf Sorcerer, 1D6 Witch Elves
        monsters:
          - {monster: dark-elf-champion, count: 1D3}
          - {monster: dark-elf-sorcerer}
          - {monster: witch-elf, count: 1D6}

  - id: dark-elf-monsters-5
    title: Dark Elves, Battle-level 5
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Cockatrice
        monsters: [{monster: cockatrice}]
      - roll: 21-26
        title: Dark Elf Lord, 2D6 Dark Elf Black Guards
        monsters:
          - {monster: dark-elf-lord}
          - {monster: dark-elf-black-guard, count: 2D6}
      - roll: 31-36
        title: Dark Elf Sorcerer Champion, 1D3 Dark Elf Champions, 1D6 Dark Elf Black Guards on guard
        monsters: [{monster: dark-elf-champion, count: 1D3}]
        do:
          - {spawn: dark-elf-sorcerer-champion, as: leaders}
          - {spawn: dark-elf-black-guard, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 41-46
        title: Dark Elf Hero, 1D6 Dark Elf Assassins, 1D3 Warhounds
        monsters:
          - {monster: dark-elf-hero}
          - {monster: dark-elf-assassin, count: 1D6}
          - {monster: warhound, count: 1D3}
      - roll: 51-56
        title: 3 Witch Elf Champions, 2D6 Witch Elves
        monsters:
          - {monster: witch-elf-champion, count: 3}
          - {monster: witch-elf, count: 2D6}
      - roll: 61-66
        title: 2D6 Dark Elf Warriors, 1D6 Witch Elves, 1D6 Dark Elf Assassins, Dark Elf Hero
        monsters:
          - {monster: dark-elf-warrior, count: 2D6}
          - {monster: witch-elf, count: 1D6}
          - {monster: dark-elf-assassin, count: 1D6}
          - {monster: dark-elf-hero}

  - id: dark-elf-monsters-6
    title: Dark Elves, Battle-level 6
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Cockatrice
        monsters: [{monster: cockatrice}]
      - roll: 21-26
        title: Hydra, Dark Elf Beastmaster, 1D6+4 Chaos Hounds
        monsters:
          - {monster: hydra}
          - {monster: chaos-hound, count: 1D6+4}
          - {monster: dark-elf-beastmaster}
      - roll: 31-36
        title: Dark Elf Lord, 1D6 Dark Elf Champions, 1D6 Dark Elf Warriors
        monsters:
          - {monster: dark-elf-lord}
          - {monster: dark-elf-champion, count: 1D6}
          - {monster: dark-elf-warrior, count: 1D6}
      - roll: 41-46
        title: Dark Elf Master Sorcerer, 2D6 Dark Elf Black Guards on guard, 1D3 Dark Elf Assassins
        monsters: [{monster: dark-elf-assassin, count: 1D3}]
        do:
          - {spawn: dark-elf-master-sorcerer, as: leaders}
          - {spawn: dark-elf-black-guard, count: 2D6, as: escort}
          - {call: post-bodyguards}
      - roll: 51-56
        title: Manticore, Dark Elf Hero, 1D3 Witch Elf Champions
        monsters:
          - {monster: manticore}
          - {monster: dark-elf-hero}
          - {monster: witch-elf-champion, count: 1D3}
      - roll: 61-66
        title: 12 Dark Elf Warriors, 6 Witch Elves, 6 Dark Elf Assassins, Dark Elf Hero
        monsters:
          - {monster: dark-elf-warrior, count: 12}
          - {monster: witch-elf, count: 6}
          - {monster: dark-elf-assassin, count: 6}
          - {monster: dark-elf-hero}

  - id: dark-elf-monsters-7-8
    title: Dark Elves, Battle-level 7-8
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: Manticore
        monsters: [{monster: manticore}]
      - roll: 15-22
        title: Hydra
        monsters: [{monster: hydra}]
      - roll: 23-26
        title: Chimera, Cockatrice
        monsters:
          - {monster: chimera}
          - {monster: cockatrice}
      - roll: 31-34
        title: Dark Elf Sorcerer, 6 Dark Elf Assassins, 8 Dark Elf Warriors, 1D6 Witch Elf Champions
        monsters:
          - {monster: dark-elf-sorcerer}
          - {monster: dark-elf-assassin, count: 6}
          - {monster: dark-elf-warrior, count: 8}
          - {monster: witch-elf-champion, count: 1D6}
      - roll: 35-42
        title: Dark Elf Master Sorcerer, Dark Elf Lord, 6 Dark Elf Champions on guard
        monsters: [{monster: dark-elf-lord}]
        do:
          - {spawn: dark-elf-master-sorcerer, as: leaders}
          - {spawn: dark-elf-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 43-46
        title: 2 Hydras, Dark Elf Hero, Dark Elf Sorcerer Champion
        monsters:
          - {monster: hydra, count: 2}
          - {monster: dark-elf-hero}
          - {monster: dark-elf-sorcerer-champion}
      - roll: 51-54
        title: Manticore, Dark Elf Lord, 1D6+2 Witch Elf Champions
        monsters:
          - {monster: manticore}
          - {monster: dark-elf-lord}
          - {monster: witch-elf-champion, count: 1D6+2}
      - roll: 55-62
        title: Dark Elf Sorcerer Lord, 6 Dark Elf Assassins, 1D3 Dark Elf Heroes
        monsters:
          - {monster: dark-elf-sorcerer-lord}
          - {monster: dark-elf-assassin, count: 6}
          - {monster: dark-elf-hero, count: 1D3}
      - roll: 63-66
        title: 1D6 Dark Elf Assassins, 2D6 Dark Elf Champions, 2 Dark Elf Lords
        monsters:
          - {monster: dark-elf-assassin, count: 1D6}
          - {monster: dark-elf-champion, count: 2D6}
          - {monster: dark-elf-lord, count: 2}

  - id: dark-elf-monsters-9-10
    title: Dark Elves, Battle-level 9-10
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Manticore, Hydra
        monsters:
          - {monster: manticore}
          - {monster: hydra}
      - roll: 21-26
        title: Chimera, Manticore
        monsters:
          - {monster: chimera}
          - {monster: manticore}
      - roll: 31-36
        title: Chimera, Dark Elf Master Sorcerer, 1D6+4 Witch Elf Champions
        monsters:
          - {monster: chimera}
          - {monster: dark-elf-master-sorcerer}
          - {monster: witch-elf-champion, count: 1D6+4}
      - roll: 41-46
        title: Dark Elf Sorcerer Lord, 6 Dark Elf Champions on guard, 2 Dark Elf Lords
        monsters: [{monster: dark-elf-lord, count: 2}]
        do:
          - {spawn: dark-elf-sorcerer-lord, as: leaders}
          - {spawn: dark-elf-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 51-56
        title: 3 Dark Elf Lords, 1D6 Dark Elf Heroes, Dark Elf Sorcerer Champion
        monsters:
          - {monster: dark-elf-lord, count: 3}
          - {monster: dark-elf-hero, count: 1D6}
          - {monster: dark-elf-sorcerer-champion}
      - roll: 61-66
        title: 2 Hydras, Dark Elf Sorcerer Lord, 6 Dark Elf Assassins
        monsters:
          - {monster: hydra, count: 2}
          - {monster: dark-elf-sorcerer-lord}
          - {monster: dark-elf-assassin, count: 6}

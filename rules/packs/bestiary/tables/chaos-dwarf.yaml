# The rows are those of the mixed tables for this faction, filled out with house rows. Each table
# averages about as much gold as the mixed tables of its Battle-levels.
tables:
  - id: chaos-dwarf-monsters-1
    title: Chaos Dwarfs, Battle-level 1
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 1D3 Chaos Dwarfs
        monsters: [{monster: chaos-dwarf, count: 1D3}]
      - roll: 21-26
        title: 1D3 Chaos Dwarfs with Blunderbusses
        monsters: [{monster: chaos-dwarf-blunderbuss, count: 1D3}]
      - roll: 31-36
        title: 1D6+3 Hobgoblins
        monsters: [{monster: hobgoblin, count: 1D6+3}]
      - roll: 41-46
        title: Bull Centaur
        monsters: [{monster: bull-centaur}]
      - roll: 51-56
        title: Chaos Dwarf, 1D6+2 Hobgoblins
        monsters:
          - {monster: chaos-dwarf}
          - {monster: hobgoblin, count: 1D6+2}
      - roll: 61-66
        title: 1D3 Chaos Dwarfs with Blunderbusses, 1D6 Hobgoblins
        monsters:
          - {monster: chaos-dwarf-blunderbuss, count: 1D3}
          - {monster: hobgoblin, count: 1D6}

  - id: chaos-dwarf-monsters-2
    title: Chaos Dwarfs, Battle-level 2
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 12 Hobgoblins
        monsters: [{monster: hobgoblin, count: 12}]
      - roll: 21-26
        title: Chaos Dwarf Champion, 1D3 Chaos Dwarfs
        monsters:
          - {monster: chaos-dwarf-champion}
          - {monster: chaos-dwarf, count: 1D3}
      - roll: 31-36
        title: 1D6+2 Chaos Dwarfs
        monsters: [{monster: chaos-dwarf, count: 1D6+2}]
      - roll: 41-46
        title: 1D6+2 Chaos Dwarfs with Blunderbusses
        monsters: [{monster: chaos-dwarf-blunderbuss, count: 1D6+2}]
      - roll: 51-56
        title: Chaos Dwarf Sorcerer, 2D6 Hobgoblins
        monsters:
          - {monster: chaos-dwarf-sorcerer}
          - {monster: hobgoblin, count: 2D6}
      - roll: 61-66
        title: 3 Bull Centaurs
        monsters: [{monster: bull-centaur, count: 3}]

  - id: chaos-dwarf-monsters-3
    title: Chaos Dwarfs, Battle-level 3
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 1D6+2 Chaos Dwarfs with Blunderbusses, 1D6 Hobgoblins
        monsters:
          - {monster: chaos-dwarf-blunderbuss, count: 1D6+2}
          - {monster: hobgoblin, count: 1D6}
      - roll: 21-26
        title: Chaos Dwarf Champion, 1D6 Chaos Dwarfs
        monsters:
          - {monster: chaos-dwarf-champion}
          - {monster: chaos-dwarf, count: 1D6}
      - roll: 31-36
        title: Chaos Dwarf Sorcerer, 1D6 Chaos Dwarfs on guard
        do:
          - {spawn: chaos-dwarf-sorcerer, as: leaders}
          - {spawn: chaos-dwarf, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 41-46
        title: 1D3 Bull Centaurs, 2D6 Hobgoblins
        monsters:
          - {monster: bull-centaur, count: 1D3}
          - {monster: hobgoblin, count: 2D6}
      - roll: 51-56
        title: 1D3+1 Bull Centaurs
        monsters: [{monster: bull-centaur, count: 1D3+1}]
      - roll: 61-66
        title: 1D6+2 Chaos Dwarfs, 1D6+2 Chaos Dwarfs with Blunderbusses
        monsters:
          - {monster: chaos-dwarf, count: 1D6+2}
          - {monster: chaos-dwarf-blunderbuss, count: 1D6+2}

  - id: chaos-dwarf-monsters-4
    title: Chaos Dwarfs, Battle-level 4
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 1D3 Chaos Dwarf Champions, 12 Hobgoblins
        monsters:
          - {monster: chaos-dwarf-champion, count: 1D3}
          - {monster: hobgoblin, count: 12}
      - roll: 21-26
        title: Chaos Dwarf Champion, 8 Chaos Dwarfs
        monsters:
          - {monster: chaos-dwarf-champion}
          - {monster: chaos-dwarf, count: 8}
      - roll: 31-36
        title: Chaos Dwarf Sorcerer, 8 Chaos Dwarfs with Blunderbusses on guard
        do:
          - {spawn: chaos-dwarf-sorcerer, as: leaders}
          - {spawn: chaos-dwarf-blunderbuss, count: 8, as: escort}
          - {call: post-bodyguards}
      - roll: 41-46
        title: 3 Bull Centaurs, 1D6 Chaos Dwarfs with Blunderbusses
        monsters:
          - {monster: bull-centaur, count: 3}
          - {monster: chaos-dwarf-blunderbuss, count: 1D6}
      - roll: 51-56
        title: Chaos Dwarf Sorcerer, Chaos Dwarf Champion, 1D6+2 Chaos Dwarfs
        monsters:
          - {monster: chaos-dwarf-sorcerer}
          - {monster: chaos-dwarf-champion}
          - {monster: chaos-dwarf, count: 1D6+2}
      - roll: 61-66
        title: Bull Centaur Champion, 1D3 Bull Centaurs
        monsters:
          - {monster: bull-centaur-champion}
          - {monster: bull-centaur, count: 1D3}

  - id: chaos-dwarf-monsters-5
    title: Chaos Dwarfs, Battle-level 5
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 3 Bull Centaurs, Bull Centaur Champion
        monsters:
          - {monster: bull-centaur, count: 3}
          - {monster: bull-centaur-champion}
      - roll: 21-26
        title: Bull Centaur Hero
        monsters: [{monster: bull-centaur-hero}]
      - roll: 31-36
        title: Chaos Dwarf Sorcerer, 3 Chaos Dwarf Champions, 1D6 Chaos Dwarfs with Blunderbusses
        monsters:
          - {monster: chaos-dwarf-sorcerer}
          - {monster: chaos-dwarf-champion, count: 3}
          - {monster: chaos-dwarf-blunderbuss, count: 1D6}
      - roll: 41-46
        title: Chaos Dwarf Master Sorcerer, 2D6 Hobgoblins on guard
        do:
          - {spawn: chaos-dwarf-master-sorcerer, as: leaders}
          - {spawn: hobgoblin, count: 2D6, as: escort}
          - {call: post-bodyguards}
      - roll: 51-56
        title: Chaos Dwarf Lord, 2D6 Chaos Dwarfs
        monsters:
          - {monster: chaos-dwarf-lord}
          - {monster: chaos-dwarf, count: 2D6}
      - roll: 61-66
        title: 3 Bull Centaurs, 8 Chaos Dwarfs, 8 Chaos Dwarfs with Blunderbusses on guard, Chaos Dwarf Sorcerer
        monsters:
          - {monster: bull-centaur, count: 3}
          - {monster: chaos-dwarf, count: 8}
        do:
          - {spawn: chaos-dwarf-sorcerer, as: leaders}
          - {spawn: chaos-dwarf-blunderbuss, count: 8, as: escort}
          - {call: post-bodyguards}

  - id: chaos-dwarf-monsters-6
    title: Chaos Dwarfs, Battle-level 6
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Lammasu, 1D3 Chaos Dwarf Champions
        monsters:
          - {monster: lammasu}
          - {monster: chaos-dwarf-champion, count: 1D3}
      - roll: 21-26
        title: Great Taurus, 1D6+2 Chaos Dwarfs
        monsters:
          - {monster: great-taurus}
          - {monster: chaos-dwarf, count: 1D6+2}
      - roll: 31-36
        title: Chaos Dwarf Lord, 1D6 Chaos Dwarf Champions
        monsters:
          - {monster: chaos-dwarf-lord}
          - {monster: chaos-dwarf-champion, count: 1D6}
      - roll: 41-46
        title: 8 Chaos Dwarfs, 8 Chaos Dwarfs with Blunderbusses, Chaos Dwarf Lord
        monsters:
          - {monster: chaos-dwarf, count: 8}
          - {monster: chaos-dwarf-blunderbuss, count: 8}
          - {monster: chaos-dwarf-lord}
      - roll: 51-56
        title: Chaos Dwarf Sorcerer, Bull Centaur Champion, 8 Chaos Dwarfs on guard, Bull Centaur Hero
        monsters:
          - {monster: bull-centaur-champion}
          - {monster: bull-centaur-hero}
        do:
          - {spawn: chaos-dwarf-sorcerer, as: leaders}
          - {spawn: chaos-dwarf, count: 8, as: escort}
          - {call: post-bodyguards}
      - roll: 61-66
        title: Chaos Dwarf Master Sorcerer, 3 Bull Centaurs, 8 Chaos Dwarfs on guard, Bull Centaur Champion
        monsters:
          - {monster: bull-centaur, count: 3}
          - {monster: bull-centaur-champion}
        do:
          - {spawn: chaos-dwarf-master-sorcerer, as: leaders}
          - {spawn: chaos-dwarf, count: 8, as: escort}
          - {call: post-bodyguards}

  - id: chaos-dwarf-monsters-7-8
    title: Chaos Dwarfs, Battle-level 7-8
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: Great Taurus
        monsters: [{monster: great-taurus}]
      - roll: 15-22
        title: Great Taurus, Lammasu
        monsters:
          - {monster: great-taurus}
          - {monster: lammasu}
      - roll: 23-26
        title: Lammasu, Bull Centaur Hero
        monsters:
          - {monster: lammasu}
          - {monster: bull-centaur-hero}
      - roll: 31-34
        title: Chaos Dwarf Master Sorcerer, 6 Chaos Dwarf Champions on guard
        do:
          - {spawn: chaos-dwarf-master-sorcerer, as: leaders}
          - {spawn: chaos-dwarf-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 35-42
        title: Bull Centaur Hero, 3 Bull Centaur Champions
        monsters:
          - {monster: bull-centaur-hero}
          - {monster: bull-centaur-champion, count: 3}
      - roll: 43-46
        title: Great Taurus, 8 Chaos Dwarfs, 8 Chaos Dwarfs with Blunderbusses, Chaos Dwarf Lord
        monsters:
          - {monster: great-taurus}
          - {monster: chaos-dwarf, count: 8}
          - {monster: chaos-dwarf-blunderbuss, count: 8}
          - {monster: chaos-dwarf-lord}
      - roll: 51-54
        title: Lammasu, Bull Centaur Champion, 8 Chaos Dwarfs, Bull Centaur Hero
        monsters:
          - {monster: lammasu}
          - {monster: bull-centaur-champion}
          - {monster: chaos-dwarf, count: 8}
          - {monster: bull-centaur-hero}
      - roll: 55-62
        title: Great Taurus, Bull Centaur Hero, 3 Bull Centaur Champions
        monsters:
          - {monster: great-taurus}
          - {monster: bull-centaur-hero}
          - {monster: bull-centaur-champion, count: 3}
      - roll: 63-66
        title: Chaos Dwarf Sorcerer Lord, 6 Chaos Dwarfs with Blunderbusses on guard, 1D3 Bull Centaur Heroes
        monsters: [{monster: bull-centaur-hero, count: 1D3}]
        do:
          - {spawn: chaos-dwarf-sorcerer-lord, as: leaders}
          - {spawn: chaos-dwarf-blunderbuss, count: 6, as: escort}
          - {call: post-bodyguards}

  - id: chaos-dwarf-monsters-9-10
    title: Chaos Dwarfs, Battle-level 9-10
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: Great Taurus, 8 Chaos Dwarfs, 8 Chaos Dwarfs with Blunderbusses, Chaos Dwarf Lord
        monsters:
          - {monster: great-taurus}
          - {monster: chaos-dwarf, count: 8}
          - {monster: chaos-dwarf-blunderbuss, count: 8}
          - {monster: chaos-dwarf-lord}
      - roll: 15-22
        title: 2 Great Tauri, Lammasu
        monsters:
          - {monster: great-taurus, count: 2}
          - {monster: lammasu}
      - roll: 23-26
        title: Bull Centaur Lord, 3 Bull Centaur Champions
        monsters:
          - {monster: bull-centaur-lord}
          - {monster: bull-centaur-champion, count: 3}
      - roll: 31-34
        title: 2 Chaos Dwarf Master Sorcerers, 2 Chaos Dwarf Lords
        monsters:
          - {monster: chaos-dwarf-master-sorcerer, count: 2}
          - {monster: chaos-dwarf-lord, count: 2}
      - roll: 35-42
        title: Chaos Dwarf Sorcerer Lord, Chaos Dwarf Lord, 6 Chaos Dwarf Champions on guard
        monsters: [{monster: chaos-dwarf-lord}]
        do:
          - {spawn: chaos-dwarf-sorcerer-lord, as: leaders}
          - {spawn: chaos-dwarf-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 43-46
        title: Bull Centaur Lord, Bull Centaur Hero, Lammasu
        monsters:
          - {monster: bull-centaur-lord}
          - {monster: bull-centaur-hero}
          - {monster: lammasu}
      - roll: 51-54
        title: Chaos Dwarf Sorcerer Lord riding a Lammasu, 6 Chaos Dwarf Champions, Chaos Dwarf Lord
        monsters:
          - {monster: chaos-dwarf-champion, count: 6}
          - {monster: chaos-dwarf-lord}
        do:
          - {spawn: lammasu, as: mounts}
          - {spawn: chaos-dwarf-sorcerer-lord, as: riders}
          - {give: rider, to: riders, value: first(mounts), quiet: true}
          - {engage: riders, with: first(mounts).opponent}
      - roll: 55-62
        title: 12 Chaos Dwarf Champions, Lammasu, Chaos Dwarf Sorcerer Lord
        monsters:
          - {monster: chaos-dwarf-champion, count: 12}
          - {monster: lammasu}
          - {monster: chaos-dwarf-sorcerer-lord}
      - roll: 63-66
        title: Chaos Dwarf Sorcerer, 3 Bull Centaur Champions, 8 Chaos Dwarfs on guard, 3 Bull Centaur Heroes, Bull Centaur Lord
        monsters:
          - {monster: bull-centaur-champion, count: 3}
          - {monster: bull-centaur-hero, count: 3}
          - {monster: bull-centaur-lord}
        do:
          - {spawn: chaos-dwarf-sorcerer, as: leaders}
          - {spawn: chaos-dwarf, count: 8, as: escort}
          - {call: post-bodyguards}

# The rows are those of the mixed tables for this faction, filled out with house rows. Each table
# averages about as much gold as the mixed tables of its Battle-levels.
tables:
  - id: beast-monsters-1
    title: Beasts, Battle-level 1
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 2D6 Giant Spiders
        monsters: [{monster: giant-spider, count: 2D6}]
      - roll: 21-26
        title: 2D6 Giant Rats
        monsters: [{monster: giant-rat, count: 2D6}]
      - roll: 31-36
        title: 1D3 Warhounds
        monsters: [{monster: warhound, count: 1D3}]
      - roll: 41-46
        title: Gigantic Scorpion
        monsters: [{monster: gigantic-scorpion}]
      - roll: 51-56
        title: Gigantic Spider
        monsters: [{monster: gigantic-spider}]
      - roll: 61-66
        title: 1D3 Minotaurs
        monsters: [{monster: minotaur, count: 1D3}]

  - id: beast-monsters-2
    title: Beasts, Battle-level 2
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 12 Giant Rats
        monsters: [{monster: giant-rat, count: 12}]
      - roll: 21-26
        title: 1D6 Chaos Hounds
        monsters: [{monster: chaos-hound, count: 1D6}]
      - roll: 31-36
        title: 1D3 Centaurs
        monsters: [{monster: centaur, count: 1D3}]
      - roll: 41-46
        title: 1D3 Rat Ogres
        monsters: [{monster: rat-ogre, count: 1D3}]
      - roll: 51-56
        title: 3 Ogres
        monsters: [{monster: ogre, count: 3}]
      - roll: 61-66
        title: 3 Minotaurs
        monsters: [{monster: minotaur, count: 3}]

  - id: beast-monsters-3
    title: Beasts, Battle-level 3
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 12 Giant Spiders, 12 Giant Bats
        monsters:
          - {monster: giant-spider, count: 12}
          - {monster: giant-bat, count: 12}
      - roll: 21-26
        title: 1D3 Gigantic Scorpions
        monsters: [{monster: gigantic-scorpion, count: 1D3}]
      - roll: 31-36
        title: 1D3 Gigantic Spiders
        monsters: [{monster: gigantic-spider, count: 1D3}]
      - roll: 41-46
        title: 1D3 Trolls
        monsters: [{monster: troll, count: 1D3}]
      - roll: 51-56
        title: 1D3 Stone Trolls
        monsters: [{monster: stone-troll, count: 1D3}]
      - roll: 61-66
        title: 3 Minotaurs, 3 Ogres
        monsters:
          - {monster: minotaur, count: 3}
          - {monster: ogre, count: 3}

  - id: beast-monsters-4
    title: Beasts, Battle-level 4
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 1D3 Stone Trolls
        monsters: [{monster: stone-troll, count: 1D3}]
      - roll: 21-26
        title: Gorgon, 1D6 Warhounds
        monsters:
          - {monster: gorgon}
          - {monster: warhound, count: 1D6}
      - roll: 31-36
        title: 1D3 Minotaurs, 1D3 Ogres
        monsters:
          - {monster: minotaur, count: 1D3}
          - {monster: ogre, count: 1D3}
      - roll: 41-46
        title: 1D3 Dragon Ogres
        monsters: [{monster: dragon-ogre, count: 1D3}]
      - roll: 51-56
        title: 1D3 Gigantic Scorpions, 1D3 Gigantic Spiders
        monsters:
          - {monster: gigantic-scorpion, count: 1D3}
          - {monster: gigantic-spider, count: 1D3}
      - roll: 61-66
        title: 1D3 Trolls, 1D3 Minotaurs
        monsters:
          - {monster: troll, count: 1D3}
          - {monster: minotaur, count: 1D3}

  - id: beast-monsters-5
    title: Beasts, Battle-level 5
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Cockatrice
        monsters: [{monster: cockatrice}]
      - roll: 21-26
        title: 1D3 Gigantic Scorpions, 1D3 Gigantic Spiders
        monsters:
          - {monster: gigantic-scorpion, count: 1D3}
          - {monster: gigantic-spider, count: 1D3}
      - roll: 31-36
        title: 1D3 Gorgons
        monsters: [{monster: gorgon, count: 1D3}]
      - roll: 41-46
        title: 3 Dragon Ogres
        monsters: [{monster: dragon-ogre, count: 3}]
      - roll: 51-56
        title: 3 Trolls, 3 Stone Trolls
        monsters:
          - {monster: troll, count: 3}
          - {monster: stone-troll, count: 3}
      - roll: 61-66
        title: 3 Ogres, 3 Minotaurs, 3 Rat Ogres
        monsters:
          - {monster: ogre, count: 3}
          - {monster: minotaur, count: 3}
          - {monster: rat-ogre, count: 3}

  - id: beast-monsters-6
    title: Beasts, Battle-level 6
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 1D3 Centaurs, 3 Minotaurs, Centaur Champion
        monsters:
          - {monster: centaur, count: 1D3}
          - {monster: minotaur, count: 3}
          - {monster: centaur-champion}
      - roll: 21-26
        title: 3 Ogres, 3 Minotaurs, Minotaur Champion
        monsters:
          - {monster: ogre, count: 3}
          - {monster: minotaur, count: 3}
          - {monster: minotaur-champion}
      - roll: 31-36
        title: 3 Trolls, 3 Stone Trolls
        monsters:
          - {monster: troll, count: 3}
          - {monster: stone-troll, count: 3}
      - roll: 41-46
        title: 3 Dragon Ogres, Dragon Ogre Champion
        monsters:
          - {monster: dragon-ogre, count: 3}
          - {monster: dragon-ogre-champion}
      - roll: 51-56
        title: Griffon, Hippogriff, Cockatrice
        monsters:
          - {monster: griffon}
          - {monster: hippogriff}
          - {monster: cockatrice}
      - roll: 61-66
        title: Hydra, 1D3+1 Gigantic Scorpions, Gorgon
        monsters:
          - {monster: hydra}
          - {monster: gigantic-scorpion, count: 1D3+1}
          - {monster: gorgon}

  - id: beast-monsters-7-8
    title: Beasts, Battle-level 7-8
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Chimera, Cockatrice
        monsters:
          - {monster: chimera}
          - {monster: cockatrice}
      - roll: 21-26
        title: Great Taurus, Lammasu
        monsters:
          - {monster: great-taurus}
          - {monster: lammasu}
      - roll: 31-36
        title: 3 Gorgons, Griffon
        monsters:
          - {monster: gorgon, count: 3}
          - {monster: griffon}
      - roll: 41-46
        title: Minotaur Hero, 3 Minotaur Champions
        monsters:
          - {monster: minotaur-hero}
          - {monster: minotaur-champion, count: 3}
      - roll: 51-56
        title: 4 Centaur Champions, Centaur Hero
        monsters:
          - {monster: centaur-champion, count: 4}
          - {monster: centaur-hero}
      - roll: 61-66
        title: Dragon Ogre Hero, 3 Dragon Ogre Champions
        monsters:
          - {monster: dragon-ogre-hero}
          - {monster: dragon-ogre-champion, count: 3}

  - id: beast-monsters-9-10
    title: Beasts, Battle-level 9-10
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: Wyvern, Cockatrice
        monsters:
          - {monster: wyvern}
          - {monster: cockatrice}
      - roll: 15-22
        title: Hydra, Hippogriff, Manticore
        monsters:
          - {monster: hydra}
          - {monster: hippogriff}
          - {monster: manticore}
      - roll: 23-26
        title: Great Taurus, Dragon
        monsters:
          - {monster: great-taurus}
          - {monster: dragon}
      - roll: 31-34
        title: Dragon Ogre Hero, 3 Dragon Ogre Champions
        monsters:
          - {monster: dragon-ogre-hero}
          - {monster: dragon-ogre-champion, count: 3}
      - roll: 35-42
        title: 2 Dragons
        monsters: [{monster: dragon, count: 2}]
      - roll: 43-46
        title: 2 Giants, Hydra, Wyvern, Cockatrice
        monsters:
          - {monster: giant, count: 2}
          - {monster: hydra}
          - {monster: wyvern}
          - {monster: cockatrice}
      - roll: 51-54
        title: Emperor Dragon, Hydra
        monsters:
          - {monster: emperor-dragon}
          - {monster: hydra}
      - roll: 55-62
        title: Great Dragon, Chimera, Griffon
        monsters:
          - {monster: great-dragon}
          - {monster: chimera}
          - {monster: griffon}
      - roll: 63-66
        title: Dragon Ogre Hero, 2 Minotaur Heroes, Centaur Hero
        monsters:
          - {monster: dragon-ogre-hero}
          - {monster: minotaur-hero, count: 2}
          - {monster: centaur-hero}

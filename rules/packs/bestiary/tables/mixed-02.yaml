tables:
  - id: mixed-monsters-2
    title: Mixed Monsters, Battle-level 2
    origin: community
    dice: D66
    rows:
      - {roll: 11, title: Roll on the Battle-level 3 table, do: [{table: mixed-monsters-3}]}
      - roll: 12
        title: 1D6+1 Chaos Warriors
        monsters: [{monster: chaos-warrior, count: 1D6+1}]
      - roll: 13
        title: 1D3 Centaurs
        monsters: [{monster: centaur, count: 1D3}]
      - roll: 14
        title: 3 Ogres
        monsters: [{monster: ogre, count: 3}]
      - roll: 15
        title: 3 Minotaurs
        monsters: [{monster: minotaur, count: 3}]
      - roll: 16
        title: 12 Snotlings
        monsters: [{monster: snotling, count: 12}]
      - roll: 21
        title: 12 Giant Bats
        monsters: [{monster: giant-bat, count: 12}]
      - roll: 22
        title: 12 Giant Spiders
        monsters: [{monster: giant-spider, count: 12}]
      - roll: 23
        title: 12 Giant Rats
        monsters: [{monster: giant-rat, count: 12}]
      - roll: 24
        title: 12 Hobgoblins
        monsters: [{monster: hobgoblin, count: 12}]
      - roll: 25
        title: 1D3 Rat Ogres
        monsters: [{monster: rat-ogre, count: 1D3}]
      - roll: 26
        title: 1D6 Pink Horrors of Tzeentch
        monsters: [{monster: pink-horror, count: 1D6}]
      - roll: 31
        title: 1D6 Fiends of Slaanesh
        monsters: [{monster: fiend, count: 1D6}]
      - roll: 32
        title: 1D6+2 Bloodletters of Khorne
        monsters: [{monster: bloodletter, count: 1D6+2}]
      - roll: 33
        title: 1D6+2 Plaguebearers of Nurgle
        monsters: [{monster: plaguebearer, count: 1D6+2}]
      - roll: 34
        title: 1D6 Chaos Hounds
        monsters: [{monster: chaos-hound, count: 1D6}]
      - roll: 35
        title: 1D6+4 Black Orcs
        monsters: [{monster: black-orc, count: 1D6+4}]
      - roll: 36
        title: 2D6 Savage Orcs
        monsters: [{monster: savage-orc, count: 2D6}]
      - roll: 41
        title: 1D6+2 Beastmen
        monsters: [{monster: beastman, count: 1D6+2}]
      - roll: 42
        title: 1D6 Skaven Gutter Runners, 1D6 Plague Censer Bearers, 1D6 Skaven Poison Globadiers
        monsters:
          - {monster: skaven-gutter-runner, count: 1D6}
          - {monster: plague-censer-bearer, count: 1D6}
          - {monster: skaven-poison-globadier, count: 1D6}
      - roll: 43
        title: 12 Goblins (spears or bows), Goblin Boss
        monsters: [{monster: goblin-boss}]
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 12}]
            else: [{spawn: goblin-spearman, count: 12}]
      - roll: 44
        title: 2D6 Dark Elf Black Guards
        monsters: [{monster: dark-elf-black-guard, count: 2D6}]
      - roll: 45
        title: 1D6+1 Chaos Warriors
        monsters: [{monster: chaos-warrior, count: 1D6+1}]
      - roll: 46
        title: 1D3 Centaurs
        monsters: [{monster: centaur, count: 1D3}]
      - roll: 51
        title: 3 Ogres
        monsters: [{monster: ogre, count: 3}]
      - roll: 52
        title: 3 Minotaurs
        monsters: [{monster: minotaur, count: 3}]
      - roll: 53
        title: 12 Skeletons
        monsters: [{monster: skeleton, count: 12}]
      - roll: 54
        title: 6 Zombies
        monsters: [{monster: zombie, count: 6}]
      - roll: 55
        title: 12 Ghouls
        monsters: [{monster: ghoul, count: 12}]
      - roll: 56
        title: 2D6 Savage Orcs, Savage Orc Shaman
        monsters:
          - {monster: savage-orc, count: 2D6}
          - {monster: savage-orc-shaman}
      - roll: 61
        title: 1D6+2 Chaos Dwarfs
        monsters: [{monster: chaos-dwarf, count: 1D6+2}]
      - roll: 62
        title: 1D6+2 Chaos Dwarfs with Blunderbusses
        monsters: [{monster: chaos-dwarf-blunderbuss, count: 1D6+2}]
      - roll: 63
        title: 3 Bull Centaurs
        monsters: [{monster: bull-centaur, count: 3}]
      - roll: 64
        title: 12 Hobgoblins
        monsters: [{monster: hobgoblin, count: 12}]
      - roll: 65
        title: 1D3 Minotaurs, 1D3 Ogres
        monsters:
          - {monster: minotaur, count: 1D3}
          - {monster: ogre, count: 1D3}
      - {roll: 66, title: Roll on the Battle-level 3 table, do: [{table: mixed-monsters-3}]}

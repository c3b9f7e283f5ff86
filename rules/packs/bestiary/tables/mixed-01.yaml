tables:
  - id: mixed-monsters-1
    title: Mixed Monsters, Battle-level 1
    origin: community
    dice: D66
    rows:
      - {roll: 11, title: Roll on the Battle-level 2 table, do: [{table: mixed-monsters-2}]}
      - roll: 12
        title: 1D3 Ogres
        monsters: [{monster: ogre, count: 1D3}]
      - roll: 13
        title: 1D6+2 Beastmen
        monsters: [{monster: beastman, count: 1D6+2}]
      - roll: 14
        title: 1D6+3 Skaven Stormvermin
        monsters: [{monster: skaven-stormvermin, count: 1D6+3}]
      - roll: 15
        title: 1D6+6 Snotlings
        monsters: [{monster: snotling, count: 1D6+6}]
      - roll: 16
        title: 1D6+6 Giant Bats
        monsters: [{monster: giant-bat, count: 1D6+6}]
      - roll: 21
        title: 2D6 Giant Spiders
        monsters: [{monster: giant-spider, count: 2D6}]
      - roll: 22
        title: 2D6 Giant Rats
        monsters: [{monster: giant-rat, count: 2D6}]
      - roll: 23
        title: 2D6 Orcs (swords or bows)
        do:
          - if: D6 <= 3
            then: [{spawn: orc-archer, count: 2D6}]
            else: [{spawn: orc, count: 2D6}]
      - roll: 24
        title: 2D6 Skaven
        monsters: [{monster: skaven, count: 2D6}]
      - roll: 25
        title: 1D6 Savage Orcs, Savage Orc Shaman
        monsters:
          - {monster: savage-orc, count: 1D6}
          - {monster: savage-orc-shaman}
      - roll: 26
        title: 2D3 Goblin Netters
        monsters: [{monster: goblin-netter, count: 2D3}]
      - roll: 31
        title: 2D6 Skeletons
        monsters: [{monster: skeleton, count: 2D6}]
      - roll: 32
        title: 1D6 Zombies
        monsters: [{monster: zombie, count: 1D6}]
      - roll: 33
        title: 2D6 Ghouls
        monsters: [{monster: ghoul, count: 2D6}]
      - roll: 34
        title: 1D6+3 Dark Elf Warriors
        monsters: [{monster: dark-elf-warrior, count: 1D6+3}]
      - roll: 35
        title: 2D6 Giant Spiders
        monsters: [{monster: giant-spider, count: 2D6}]
      - roll: 36
        title: 1D3 Cave Squigs (wild or trained), with two Hunters each
        do:
          - {let: {squig_count: 1D3}, label: How many Squigs?}
          - {spawn: goblin-squig-hunter, count: 2 x squig_count}
          - if: D6 <= 3
            then: [{spawn: wild-cave-squig, count: squig_count}]
            else: [{spawn: trained-cave-squig, count: squig_count}]
      - roll: 41
        title: 1D6+6 Snotlings
        monsters: [{monster: snotling, count: 1D6+6}]
      - roll: 42
        title: 1D6+6 Giant Bats
        monsters: [{monster: giant-bat, count: 1D6+6}]
      - roll: 43
        title: 1D6+3 Hobgoblins
        monsters: [{monster: hobgoblin, count: 1D6+3}]
      - roll: 44
        title: 1D6+6 Goblins (spears or bows), Goblin Shaman
        monsters: [{monster: goblin-shaman}]
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 1D6+6}]
            else: [{spawn: goblin-spearman, count: 1D6+6}]
      - roll: 45
        title: 1D3 Minotaurs
        monsters: [{monster: minotaur, count: 1D3}]
      - roll: 46
        title: 2D6 Orcs (swords or bows)
        do:
          - if: D6 <= 3
            then: [{spawn: orc-archer, count: 2D6}]
            else: [{spawn: orc, count: 2D6}]
      - roll: 51
        title: 1D6+6 Snotlings
        monsters: [{monster: snotling, count: 1D6+6}]
      - roll: 52
        title: 1D6+6 Giant Bats
        monsters: [{monster: giant-bat, count: 1D6+6}]
      - roll: 53
        title: 2D6 Giant Spiders
        monsters: [{monster: giant-spider, count: 2D6}]
      - roll: 54
        title: 2D6 Giant Rats
        monsters: [{monster: giant-rat, count: 2D6}]
      - roll: 55
        title: 2D6 Skaven
        monsters: [{monster: skaven, count: 2D6}]
      - roll: 56
        title: 2D6 Skeletons
        monsters: [{monster: skeleton, count: 2D6}]
      - roll: 61
        title: 1D6+6 Goblins (spears or bows)
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 1D6+6}]
            else: [{spawn: goblin-spearman, count: 1D6+6}]
      - roll: 62
        title: 1D6+3 Hobgoblins
        monsters: [{monster: hobgoblin, count: 1D6+3}]
      - roll: 63
        title: 1D6+2 Dark Elf Black Guards
        monsters: [{monster: dark-elf-black-guard, count: 1D6+2}]
      - roll: 64
        title: 1D3 Centaurs
        monsters: [{monster: centaur, count: 1D3}]
      - roll: 65
        title: 1D3 Minotaurs
        monsters: [{monster: minotaur, count: 1D3}]
      - {roll: 66, title: Roll on the Battle-level 2 table, do: [{table: mixed-monsters-2}]}

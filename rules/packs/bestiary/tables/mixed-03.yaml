tables:
  - id: mixed-monsters-3
    title: Mixed Monsters, Battle-level 3
    origin: community
    dice: D66
    rows:
      - {roll: 11, title: Roll on the Battle-level 4 table, do: [{table: mixed-monsters-4}]}
      - roll: 12
        title: 1D3 Trolls
        monsters: [{monster: troll, count: 1D3}]
      - roll: 13
        title: 1D3 Minotaurs, 1D3 Ogres
        monsters:
          - {monster: minotaur, count: 1D3}
          - {monster: ogre, count: 1D3}
      - roll: 14
        title: 1D6 Centaurs, 1D6+2 Beastmen
        monsters:
          - {monster: centaur, count: 1D6}
          - {monster: beastman, count: 1D6+2}
      - roll: 15
        title: 1D6 Daemonettes of Slaanesh
        monsters: [{monster: daemonette, count: 1D6}]
      - roll: 16
        title: 2D6 Nurglings
        monsters: [{monster: nurgling, count: 2D6}]
      - roll: 21
        title: 1D6+1 Flamers of Tzeentch
        monsters: [{monster: flamer, count: 1D6+1}]
      - roll: 22
        title: 1D6 Bloodletters of Khorne, Minotaur, 1D6 Beastmen
        monsters:
          - {monster: bloodletter, count: 1D6}
          - {monster: minotaur}
          - {monster: beastman, count: 1D6}
      - roll: 23
        title: 2D6 Chaos Warriors
        monsters: [{monster: chaos-warrior, count: 2D6}]
      - roll: 24
        title: 1D6+3 Skaven Stormvermin, Skaven Stormvermin Champion
        monsters:
          - {monster: skaven-stormvermin, count: 1D6+3}
          - {monster: skaven-stormvermin-champion}
      - roll: 25
        title: 1D6+2 Skaven Assassins
        monsters: [{monster: skaven-assassin, count: 1D6+2}]
      - roll: 26
        title: 2D6 Orcs (swords or bows), Orc Boss
        monsters: [{monster: orc-boss}]
        do:
          - if: D6 <= 3
            then: [{spawn: orc-archer, count: 2D6}]
            else: [{spawn: orc, count: 2D6}]
      - roll: 31
        title: 1D6+2 Ghosts
        monsters: [{monster: ghost, count: 1D6+2}]
      - roll: 32
        title: 1D6 Wights
        monsters: [{monster: wight, count: 1D6}]
      - roll: 33
        title: 1D3 Gigantic Scorpions
        monsters: [{monster: gigantic-scorpion, count: 1D3}]
      - roll: 34
        title: 1D3 Gigantic Spiders
        monsters: [{monster: gigantic-spider, count: 1D3}]
      - roll: 35
        title: 1D3 Rat Ogres, 1D6+3 Skaven Stormvermin
        monsters:
          - {monster: rat-ogre, count: 1D3}
          - {monster: skaven-stormvermin, count: 1D6+3}
      - roll: 36
        title: 6 Pink Horrors of Tzeentch
        monsters: [{monster: pink-horror, count: 6}]
      - roll: 41
        title: 6 Fiends of Slaanesh
        monsters: [{monster: fiend, count: 6}]
      - roll: 42
        title: 7 Chaos Warriors
        monsters: [{monster: chaos-warrior, count: 7}]
      - roll: 43
        title: 1D6+4 Plaguebearers of Nurgle
        monsters: [{monster: plaguebearer, count: 1D6+4}]
      - roll: 44
        title: 1D6+2 Chaos Dwarfs, 1D6+2 Chaos Dwarfs with Blunderbusses
        monsters:
          - {monster: chaos-dwarf, count: 1D6+2}
          - {monster: chaos-dwarf-blunderbuss, count: 1D6+2}
      - roll: 45
        title: Chaos Dwarf Sorcerer, 3 Bull Centaurs, 12 Hobgoblins on guard
        monsters: [{monster: bull-centaur, count: 3}]
        do:
          - {spawn: chaos-dwarf-sorcerer, as: leaders}
          - {spawn: hobgoblin, count: 12, as: escort}
          - {call: post-bodyguards}
      - roll: 46
        title: 12 Snotlings, 12 Giant Rats
        monsters:
          - {monster: snotling, count: 12}
          - {monster: giant-rat, count: 12}
      - roll: 51
        title: 12 Giant Spiders, 12 Giant Bats
        monsters:
          - {monster: giant-spider, count: 12}
          - {monster: giant-bat, count: 12}
      - roll: 52
        title: 1D6+2 Black Orcs, 1D6+6 Goblins (spears or bows)
        monsters: [{monster: black-orc, count: 1D6+2}]
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 1D6+6}]
            else: [{spawn: goblin-spearman, count: 1D6+6}]
      - roll: 53
        title: 1D6+2 Ghosts
        monsters: [{monster: ghost, count: 1D6+2}]
      - roll: 54
        title: 1D3 Stone Trolls
        monsters: [{monster: stone-troll, count: 1D3}]
      - roll: 55
        title: 3 Minotaurs, 3 Ogres
        monsters:
          - {monster: minotaur, count: 3}
          - {monster: ogre, count: 3}
      - roll: 56
        title: 1D3 Trolls
        monsters: [{monster: troll, count: 1D3}]
      - roll: 61
        title: 2D6 Nurglings
        monsters: [{monster: nurgling, count: 2D6}]
      - roll: 62
        title: 1D6 Daemonettes of Slaanesh
        monsters: [{monster: daemonette, count: 1D6}]
      - roll: 63
        title: 1D3 Gigantic Scorpions
        monsters: [{monster: gigantic-scorpion, count: 1D3}]
      - roll: 64
        title: 1D3 Gigantic Spiders
        monsters: [{monster: gigantic-spider, count: 1D3}]
      - roll: 65
        title: 1D6+1 Flamers of Tzeentch
        monsters: [{monster: flamer, count: 1D6+1}]
      - {roll: 66, title: Roll on the Battle-level 4 table, do: [{table: mixed-monsters-4}]}

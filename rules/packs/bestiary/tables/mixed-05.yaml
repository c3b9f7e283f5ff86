tables:
  - id: mixed-monsters-5
    title: Mixed Monsters, Battle-level 5
    origin: community
    dice: D66
    rows:
      - {roll: 11, title: Roll on the Battle-level 6 table, do: [{table: mixed-monsters-6}]}
      - roll: 12
        title: 2D6 Dark Elf Warriors, 1D6 Witch Elves, 1D6 Dark Elf Assassins, Dark Elf Hero
        monsters:
          - {monster: dark-elf-warrior, count: 2D6}
          - {monster: witch-elf, count: 1D6}
          - {monster: dark-elf-assassin, count: 1D6}
          - {monster: dark-elf-hero}
      - roll: 13
        title: 3 Dragon Ogres
        monsters: [{monster: dragon-ogre, count: 3}]
      - roll: 14
        title: 1D6 Chaos Champions, 1D6 Chaos Warriors
        monsters:
          - {monster: chaos-champion, count: 1D6}
          - {monster: chaos-warrior, count: 1D6}
      - roll: 15
        title: Warpfire Thrower Team, 1D6 Skaven Jezzails, Skaven Warlord
        monsters:
          - {monster: warpfire-thrower-team}
          - {monster: skaven-jezzail, count: 1D6}
          - {monster: skaven-warlord}
      - roll: 16
        title: 1D3 Beasts of Nurgle
        monsters: [{monster: beast-of-nurgle, count: 1D3}]
      - roll: 21
        title: 1D3+1 Chaos Warriors riding Juggernauts
        text: A Warrior may strike at the rider or at the Juggernaut.
        do:
          - {spawn: chaos-warrior, count: 1D3+1, as: riders}
          - {each: riders, as: horseman, do: [{spawn: juggernaut, as: mounts}, {engage: mounts, with: horseman.opponent}]}
      - roll: 22
        title: Necromancer, 1D6 Mummies, 1D6 Ghosts, 1D6 Wights on guard
        monsters:
          - {monster: mummy, count: 1D6}
          - {monster: ghost, count: 1D6}
        do:
          - {spawn: necromancer, as: leaders}
          - {spawn: wight, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 23
        title: 3 Stone Trolls
        monsters: [{monster: stone-troll, count: 3}]
      - roll: 24
        title: 1D3 Beastman Champions, 3 Minotaurs, 1D6+2 Beastmen
        monsters:
          - {monster: beastman-champion, count: 1D3}
          - {monster: minotaur, count: 3}
          - {monster: beastman, count: 1D6+2}
      - roll: 25
        title: 3 Dragon Ogres
        monsters: [{monster: dragon-ogre, count: 3}]
      - roll: 26
        title: 1D3 Beasts of Nurgle
        monsters: [{monster: beast-of-nurgle, count: 1D3}]
      - roll: 31
        title: 3 Ogres, 3 Minotaurs, 3 Rat Ogres
        monsters:
          - {monster: ogre, count: 3}
          - {monster: minotaur, count: 3}
          - {monster: rat-ogre, count: 3}
      - roll: 32
        title: 3 Trolls, 3 Stone Trolls
        monsters:
          - {monster: troll, count: 3}
          - {monster: stone-troll, count: 3}
      - roll: 33
        title: Orc Shaman, 1D6 Black Orc Champions (swords or bows) on guard, Orc Big Boss
        monsters: [{monster: orc-big-boss}]
        do:
          - {spawn: orc-shaman, as: leaders}
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 1D6, as: escort}, {call: post-bodyguards}]
            else: [{spawn: black-orc-champion, count: 1D6, as: escort}, {call: post-bodyguards}]
      - roll: 34
        title: 3 Wraiths, 1D6 Ghosts, 1D6 Wights
        monsters:
          - {monster: wraith, count: 3}
          - {monster: ghost, count: 1D6}
          - {monster: wight, count: 1D6}
      - roll: 35
        title: 3 Bull Centaurs, Bull Centaur Champion
        monsters:
          - {monster: bull-centaur, count: 3}
          - {monster: bull-centaur-champion}
      - roll: 36
        title: 1D3 Gorgons
        monsters: [{monster: gorgon, count: 1D3}]
      - roll: 41
        title: 2D6 Skaven Plague Monks, 1D6 Skaven Assassins, Skaven Plague Priest, Skaven Warlord
        monsters:
          - {monster: skaven-plague-monk, count: 2D6}
          - {monster: skaven-assassin, count: 1D6}
          - {monster: skaven-plague-priest}
          - {monster: skaven-warlord}
      - roll: 42
        title: Beastman Shaman, 1D6+2 Beastmen on guard, 1D3 Beastman Champions
        monsters: [{monster: beastman-champion, count: 1D3}]
        do:
          - {spawn: beastman-shaman, as: leaders}
          - {spawn: beastman, count: 1D6+2, as: escort}
          - {call: post-bodyguards}
      - roll: 43
        title: 1D6 Wights, Wight Lord
        monsters:
          - {monster: wight, count: 1D6}
          - {monster: wight-lord}
      - roll: 44
        title: 2D6 Tomb Guardians, 1D6 Mummies, Tomb King
        monsters:
          - {monster: tomb-guardian, count: 2D6}
          - {monster: mummy, count: 1D6}
          - {monster: tomb-king}
      - roll: 45
        title: Cockatrice
        monsters: [{monster: cockatrice}]
      - roll: 46
        title: 3 Bull Centaurs, 8 Chaos Dwarfs, 8 Chaos Dwarfs with Blunderbusses on guard, Chaos Dwarf Sorcerer
        monsters:
          - {monster: bull-centaur, count: 3}
          - {monster: chaos-dwarf, count: 8}
        do:
          - {spawn: chaos-dwarf-sorcerer, as: leaders}
          - {spawn: chaos-dwarf-blunderbuss, count: 8, as: escort}
          - {call: post-bodyguards}
      - roll: 51
        title: Gorgon
        monsters: [{monster: gorgon}]
      - roll: 52
        title: 1D3+1 Chaos Warriors riding Juggernauts
        text: A Warrior may strike at the rider or at the Juggernaut.
        do:
          - {spawn: chaos-warrior, count: 1D3+1, as: riders}
          - {each: riders, as: horseman, do: [{spawn: juggernaut, as: mounts}, {engage: mounts, with: horseman.opponent}]}
      - roll: 53
        title: Chaos Sorcerer, 1D6 Chaos Champions on guard, 1D6 Chaos Warriors
        monsters: [{monster: chaos-warrior, count: 1D6}]
        do:
          - {spawn: chaos-sorcerer, as: leaders}
          - {spawn: chaos-champion, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 54
        title: 3 Dragon Ogres
        monsters: [{monster: dragon-ogre, count: 3}]
      - roll: 55
        title: 1D3 Beasts of Nurgle
        monsters: [{monster: beast-of-nurgle, count: 1D3}]
      - roll: 56
        title: 2D6 Dark Elf Warriors, 1D6 Witch Elves, 1D6 Dark Elf Assassins, Dark Elf Hero
        monsters:
          - {monster: dark-elf-warrior, count: 2D6}
          - {monster: witch-elf, count: 1D6}
          - {monster: dark-elf-assassin, count: 1D6}
          - {monster: dark-elf-hero}
      - roll: 61
        title: Wight Lord, 1D6 Wights
        monsters:
          - {monster: wight-lord}
          - {monster: wight, count: 1D6}
      - roll: 62
        title: 1D3 Warpfire Thrower Teams
        monsters: [{monster: warpfire-thrower-team, count: 1D3}]
      - roll: 63
        title: 1D3 Gigantic Scorpions, 1D3 Gigantic Spiders
        monsters:
          - {monster: gigantic-scorpion, count: 1D3}
          - {monster: gigantic-spider, count: 1D3}
      - roll: 64
        title: 3 Wraiths, 1D6 Ghosts, 1D6 Wights
        monsters:
          - {monster: wraith, count: 3}
          - {monster: ghost, count: 1D6}
          - {monster: wight, count: 1D6}
      - roll: 65
        title: Cockatrice
        monsters: [{monster: cockatrice}]
      - {roll: 66, title: Roll on the Battle-level 6 table, do: [{table: mixed-monsters-6}]}

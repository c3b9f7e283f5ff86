tables:
  - id: mixed-monsters-4
    title: Mixed Monsters, Battle-level 4
    origin: community
    dice: D66
    rows:
      - {roll: 11, title: Roll on the Battle-level 5 table, do: [{table: mixed-monsters-5}]}
      - roll: 12
        title: 1D3+1 Chaos Warriors riding Juggernauts
        text: A Warrior may strike at the rider or at the Juggernaut.
        do:
          - {spawn: chaos-warrior, count: 1D3+1, as: riders}
          - {each: riders, as: horseman, do: [{spawn: juggernaut, as: mounts}, {engage: mounts, with: horseman.opponent}]}
      - roll: 13
        title: Necromancer, 2D6 Skeletons on guard, 1D6 Wights, 1D6 Ghosts
        monsters:
          - {monster: wight, count: 1D6}
          - {monster: ghost, count: 1D6}
        do:
          - {spawn: necromancer, as: leaders}
          - {spawn: skeleton, count: 2D6, as: escort}
          - {call: post-bodyguards}
      - roll: 14
        title: 1D6 Daemonettes of Slaanesh
        monsters: [{monster: daemonette, count: 1D6}]
      - roll: 15
        title: Skaven Warlock, 1D6 Skaven Assassins, 1D6+3 Skaven Stormvermin Champions on guard, Skaven Chieftain
        monsters:
          - {monster: skaven-assassin, count: 1D6}
          - {monster: skaven-chieftain}
        do:
          - {spawn: skaven-warlock, as: leaders}
          - {spawn: skaven-stormvermin-champion, count: 1D6+3, as: escort}
          - {call: post-bodyguards}
      - roll: 16
        title: 1D3 Beastman Champions
        monsters: [{monster: beastman-champion, count: 1D3}]
      - roll: 21
        title: 1D6+4 Black Orc Champions (swords or bows), Black Orc Boss
        monsters: [{monster: black-orc-boss}]
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 1D6+4}]
            else: [{spawn: black-orc-champion, count: 1D6+4}]
      - roll: 22
        title: Dark Elf Beastmaster, 1D6 Chaos Hounds
        monsters:
          - {monster: chaos-hound, count: 1D6}
          - {monster: dark-elf-beastmaster}
      - roll: 23
        title: 24 Goblins (spears or bows), 1D3 Goblin Fanatics, Goblin Big Boss
        monsters:
          - {monster: goblin-fanatic, count: 1D3}
          - {monster: goblin-big-boss}
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 24}]
            else: [{spawn: goblin-spearman, count: 24}]
      - roll: 24
        title: 1D3 Minotaurs, 1D3 Ogres
        monsters:
          - {monster: minotaur, count: 1D3}
          - {monster: ogre, count: 1D3}
      - roll: 25
        title: 1D3 Gigantic Scorpions, 1D3 Gigantic Spiders
        monsters:
          - {monster: gigantic-scorpion, count: 1D3}
          - {monster: gigantic-spider, count: 1D3}
      - roll: 26
        title: 1D6+2 Beastmen, Beastman Champion
        monsters:
          - {monster: beastman, count: 1D6+2}
          - {monster: beastman-champion}
      - roll: 31
        title: Chaos Dwarf Sorcerer, 3 Bull Centaurs, 8 Chaos Dwarfs, 8 Chaos Dwarfs with Blunderbusses on guard
        monsters:
          - {monster: bull-centaur, count: 3}
          - {monster: chaos-dwarf, count: 8}
        do:
          - {spawn: chaos-dwarf-sorcerer, as: leaders}
          - {spawn: chaos-dwarf-blunderbuss, count: 8, as: escort}
          - {call: post-bodyguards}
      - roll: 32
        title: Dark Elf Beastmaster, 1D6 Warhounds
        monsters:
          - {monster: warhound, count: 1D6}
          - {monster: dark-elf-beastmaster}
      - roll: 33
        title: 1D3 Rat Ogres, 12 Skaven Stormvermin
        monsters:
          - {monster: rat-ogre, count: 1D3}
          - {monster: skaven-stormvermin, count: 12}
      - roll: 34
        title: 1D6+2 Ghosts
        monsters: [{monster: ghost, count: 1D6+2}]
      - roll: 35
        title: 1D3 Stone Trolls
        monsters: [{monster: stone-troll, count: 1D3}]
      - roll: 36
        title: 1D3 Beasts of Nurgle
        monsters: [{monster: beast-of-nurgle, count: 1D3}]
      - roll: 41
        title: 1D3 Beastman Champions
        monsters: [{monster: beastman-champion, count: 1D3}]
      - roll: 42
        title: 1D3 Dragon Ogres
        monsters: [{monster: dragon-ogre, count: 1D3}]
      - roll: 43
        title: 1D6 Skaven Jezzails
        monsters: [{monster: skaven-jezzail, count: 1D6}]
      - roll: 44
        title: 1D6 Daemonettes of Slaanesh
        monsters: [{monster: daemonette, count: 1D6}]
      - roll: 45
        title: 1D3 Dragon Ogres
        monsters: [{monster: dragon-ogre, count: 1D3}]
      - roll: 46
        title: 1D3+1 Mummies
        monsters: [{monster: mummy, count: 1D3+1}]
      - roll: 51
        title: 1D3 Trolls, 1D3 Minotaurs
        monsters:
          - {monster: troll, count: 1D3}
          - {monster: minotaur, count: 1D3}
      - roll: 52
        title: 1D3+1 Chaos Warriors riding Juggernauts
        text: A Warrior may strike at the rider or at the Juggernaut.
        do:
          - {spawn: chaos-warrior, count: 1D3+1, as: riders}
          - {each: riders, as: horseman, do: [{spawn: juggernaut, as: mounts}, {engage: mounts, with: horseman.opponent}]}
      - roll: 53
        title: 1D3+1 Mummies
        monsters: [{monster: mummy, count: 1D3+1}]
      - roll: 54
        title: Necromancer, 2D6 Skeletons on guard, 1D6 Wights, 1D6 Ghosts
        monsters:
          - {monster: wight, count: 1D6}
          - {monster: ghost, count: 1D6}
        do:
          - {spawn: necromancer, as: leaders}
          - {spawn: skeleton, count: 2D6, as: escort}
          - {call: post-bodyguards}
      - roll: 55
        title: 24 Goblins (spears or bows), 1D3 Goblin Fanatics, Goblin Big Boss
        monsters:
          - {monster: goblin-fanatic, count: 1D3}
          - {monster: goblin-big-boss}
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 24}]
            else: [{spawn: goblin-spearman, count: 24}]
      - roll: 56
        title: 1D3 Chaos Champions
        monsters: [{monster: chaos-champion, count: 1D3}]
      - roll: 61
        title: 1D3 Rat Ogres, 12 Skaven Stormvermin
        monsters:
          - {monster: rat-ogre, count: 1D3}
          - {monster: skaven-stormvermin, count: 12}
      - roll: 62
        title: 1D3 Dragon Ogres
        monsters: [{monster: dragon-ogre, count: 1D3}]
      - roll: 63
        title: Skaven Warlock, 1D6 Skaven Assassins, 1D6+3 Skaven Stormvermin Champions on guard, Skaven Chieftain
        monsters:
          - {monster: skaven-assassin, count: 1D6}
          - {monster: skaven-chieftain}
        do:
          - {spawn: skaven-warlock, as: leaders}
          - {spawn: skaven-stormvermin-champion, count: 1D6+3, as: escort}
          - {call: post-bodyguards}
      - roll: 64
        title: 1D3 Stone Trolls
        monsters: [{monster: stone-troll, count: 1D3}]
      - roll: 65
        title: 1D3+1 Mummies
        monsters: [{monster: mummy, count: 1D3+1}]
      - {roll: 66, title: Roll on the Battle-level 5 table, do: [{table: mixed-monsters-5}]}

tables:
  - id: mixed-monsters-6
    title: Mixed Monsters, Battle-level 6
    origin: community
    dice: D66
    rows:
      - {roll: 11, title: Roll on the Battle-level 7 table, do: [{table: mixed-monsters-7}]}
      - roll: 12
        title: Chaos Dwarf Sorcerer, Bull Centaur Champion, 8 Chaos Dwarfs on guard, Bull Centaur Hero
        monsters:
          - {monster: bull-centaur-champion}
          - {monster: bull-centaur-hero}
        do:
          - {spawn: chaos-dwarf-sorcerer, as: leaders}
          - {spawn: chaos-dwarf, count: 8, as: escort}
          - {call: post-bodyguards}
      - roll: 13
        title: Cockatrice
        monsters: [{monster: cockatrice}]
      - roll: 14
        title: Hippogriff, 1D6 Chaos Champions
        monsters:
          - {monster: hippogriff}
          - {monster: chaos-champion, count: 1D6}
      - roll: 15
        title: Chaos Dwarf Master Sorcerer, 3 Bull Centaurs, 8 Chaos Dwarfs on guard, Bull Centaur Champion
        monsters:
          - {monster: bull-centaur, count: 3}
          - {monster: bull-centaur-champion}
        do:
          - {spawn: chaos-dwarf-master-sorcerer, as: leaders}
          - {spawn: chaos-dwarf, count: 8, as: escort}
          - {call: post-bodyguards}
      - roll: 16
        title: Skaven Warlock Champion, 3 Warpfire Thrower Teams on guard, Skaven Plague Priest
        monsters: [{monster: skaven-plague-priest}]
        do:
          - {spawn: skaven-warlock-champion, as: leaders}
          - {spawn: warpfire-thrower-team, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 21
        title: 2D6 Tomb Guardians, 1D6 Mummies, Tomb King
        monsters:
          - {monster: tomb-guardian, count: 2D6}
          - {monster: mummy, count: 1D6}
          - {monster: tomb-king}
      - roll: 22
        title: Griffon
        monsters: [{monster: griffon}]
      - roll: 23
        title: Necromancer Champion, 6 Mummies, 6 Ghosts, 6 Wights on guard
        monsters:
          - {monster: mummy, count: 6}
          - {monster: ghost, count: 6}
        do:
          - {spawn: necromancer-champion, as: leaders}
          - {spawn: wight, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 24
        title: 8 Chaos Dwarfs, 8 Chaos Dwarfs with Blunderbusses, Chaos Dwarf Lord
        monsters:
          - {monster: chaos-dwarf, count: 8}
          - {monster: chaos-dwarf-blunderbuss, count: 8}
          - {monster: chaos-dwarf-lord}
      - roll: 25
        title: Beastman Shaman, 3 Beastman Champions on guard, Beastman Lord
        monsters: [{monster: beastman-lord}]
        do:
          - {spawn: beastman-shaman, as: leaders}
          - {spawn: beastman-champion, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 26
        title: Cockatrice
        monsters: [{monster: cockatrice}]
      - roll: 31
        title: Hippogriff
        monsters: [{monster: hippogriff}]
      - roll: 32
        title: 8 Beastmen, 3 Beastman Champions, Beastman Hero
        monsters:
          - {monster: beastman, count: 8}
          - {monster: beastman-champion, count: 3}
          - {monster: beastman-hero}
      - roll: 33
        title: 3 Ogres, 3 Minotaurs, Minotaur Champion
        monsters:
          - {monster: ogre, count: 3}
          - {monster: minotaur, count: 3}
          - {monster: minotaur-champion}
      - roll: 34
        title: 12 Dark Elf Warriors, 6 Witch Elves, 6 Dark Elf Assassins, Dark Elf Hero
        monsters:
          - {monster: dark-elf-warrior, count: 12}
          - {monster: witch-elf, count: 6}
          - {monster: dark-elf-assassin, count: 6}
          - {monster: dark-elf-hero}
      - roll: 35
        title: 1D6 Chaos Champions, 1D3+1 Chaos Warriors riding Juggernauts
        text: A Warrior may strike at the rider or at the Juggernaut.
        monsters: [{monster: chaos-champion, count: 1D6}]
        do:
          - {spawn: chaos-warrior, count: 1D3+1, as: riders}
          - {each: riders, as: horseman, do: [{spawn: juggernaut, as: mounts}, {engage: mounts, with: horseman.opponent}]}
      - roll: 36
        title: 3 Wraiths, 6 Wights, Wight Lord
        monsters:
          - {monster: wraith, count: 3}
          - {monster: wight, count: 6}
          - {monster: wight-lord}
      - roll: 41
        title: 3 Bull Centaurs, Bull Centaur Champion, Bull Centaur Hero
        monsters:
          - {monster: bull-centaur, count: 3}
          - {monster: bull-centaur-champion}
          - {monster: bull-centaur-hero}
      - roll: 42
        title: 3 Trolls, 3 Stone Trolls
        monsters:
          - {monster: troll, count: 3}
          - {monster: stone-troll, count: 3}
      - roll: 43
        title: Chaos Sorcerer, 6 Chaos Champions on guard, 6 Chaos Warriors
        monsters: [{monster: chaos-warrior, count: 6}]
        do:
          - {spawn: chaos-sorcerer, as: leaders}
          - {spawn: chaos-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 44
        title: 1D3 Centaurs, 3 Minotaurs, Centaur Champion
        monsters:
          - {monster: centaur, count: 1D3}
          - {monster: minotaur, count: 3}
          - {monster: centaur-champion}
      - roll: 45
        title: 3 Gorgons
        monsters: [{monster: gorgon, count: 3}]
      - roll: 46
        title: 1D6 Orc Big Bosses, Orc War Boss, Orc Shaman
        monsters:
          - {monster: orc-big-boss, count: 1D6}
          - {monster: orc-war-boss}
          - {monster: orc-shaman}
      - roll: 51
        title: Griffon
        monsters: [{monster: griffon}]
      - roll: 52
        title: 3 Dragon Ogres, Dragon Ogre Champion
        monsters:
          - {monster: dragon-ogre, count: 3}
          - {monster: dragon-ogre-champion}
      - roll: 53
        title: 1D6 Orc Big Bosses on guard, Orc Shaman Champion
        do:
          - {spawn: orc-shaman-champion, as: leaders}
          - {spawn: orc-big-boss, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 54
        title: 3 Beasts of Nurgle, 1D6+2 Plaguebearers of Nurgle, 12 Chaos Warriors
        monsters:
          - {monster: beast-of-nurgle, count: 3}
          - {monster: plaguebearer, count: 1D6+2}
          - {monster: chaos-warrior, count: 12}
      - roll: 55
        title: 1D6+4 Black Orc Champions (swords or bows), Black Orc Big Boss
        monsters: [{monster: black-orc-big-boss}]
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 1D6+4}]
            else: [{spawn: black-orc-champion, count: 1D6+4}]
      - roll: 56
        title: 6 Skaven Plague Monks, 6 Skaven Assassins, Skaven Plague Priest, Skaven Warlord
        monsters:
          - {monster: skaven-plague-monk, count: 6}
          - {monster: skaven-assassin, count: 6}
          - {monster: skaven-plague-priest}
          - {monster: skaven-warlord}
      - roll: 61
        title: 1D6 Chaos Champions, 1D3+1 Chaos Warriors riding Juggernauts
        text: A Warrior may strike at the rider or at the Juggernaut.
        monsters: [{monster: chaos-champion, count: 1D6}]
        do:
          - {spawn: chaos-warrior, count: 1D3+1, as: riders}
          - {each: riders, as: horseman, do: [{spawn: juggernaut, as: mounts}, {engage: mounts, with: horseman.opponent}]}
      - roll: 62
        title: Griffon
        monsters: [{monster: griffon}]
      - roll: 63
        title: Cockatrice
        monsters: [{monster: cockatrice}]
      - roll: 64
        title: Hippogriff
        monsters: [{monster: hippogriff}]
      - roll: 65
        title: Skaven Plague Lord
        monsters: [{monster: skaven-plague-lord}]
      - {roll: 66, title: Roll on the Battle-level 7 table, do: [{table: mixed-monsters-7}]}

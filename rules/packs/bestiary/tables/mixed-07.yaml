tables:
  - id: mixed-monsters-7
    title: Mixed Monsters, Battle-level 7
    origin: community
    dice: D66
    rows:
      - {roll: 11, title: Roll on the Battle-level 8 table, do: [{table: mixed-monsters-8}]}
      - roll: 12
        title: Skaven Grey Seer, 2 Skaven Plague Priests, 1D3 Warpfire Thrower Teams on guard, 6 Skaven Assassins
        monsters:
          - {monster: skaven-plague-priest, count: 2}
          - {monster: skaven-assassin, count: 6}
        do:
          - {spawn: skaven-grey-seer, as: leaders}
          - {spawn: warpfire-thrower-team, count: 1D3, as: escort}
          - {call: post-bodyguards}
      - roll: 13
        title: Hydra
        monsters: [{monster: hydra}]
      - roll: 14
        title: 4 Centaur Champions, Centaur Hero
        monsters:
          - {monster: centaur-champion, count: 4}
          - {monster: centaur-hero}
      - roll: 15
        title: Dark Elf Sorcerer, 6 Dark Elf Assassins, 8 Dark Elf Warriors, 1D6 Witch Elf Champions
        monsters:
          - {monster: dark-elf-sorcerer}
          - {monster: dark-elf-assassin, count: 6}
          - {monster: dark-elf-warrior, count: 8}
          - {monster: witch-elf-champion, count: 1D6}
      - roll: 16
        title: Skaven Master Warlock, 2 Skaven Plague Priests, 1D3 Warpfire Thrower Teams on guard
        monsters: [{monster: skaven-plague-priest, count: 2}]
        do:
          - {spawn: skaven-master-warlock, as: leaders}
          - {spawn: warpfire-thrower-team, count: 1D3, as: escort}
          - {call: post-bodyguards}
      - roll: 21
        title: Chaos Dwarf Master Sorcerer, 8 Chaos Dwarfs with Blunderbusses on guard, 4 Chaos Champions, Chaos Dwarf Lord
        monsters:
          - {monster: chaos-champion, count: 4}
          - {monster: chaos-dwarf-lord}
        do:
          - {spawn: chaos-dwarf-master-sorcerer, as: leaders}
          - {spawn: chaos-dwarf-blunderbuss, count: 8, as: escort}
          - {call: post-bodyguards}
      - roll: 22
        title: Minotaur Hero, 3 Minotaur Champions
        monsters:
          - {monster: minotaur-hero}
          - {monster: minotaur-champion, count: 3}
      - roll: 23
        title: 4 Centaur Champions, Centaur Hero
        monsters:
          - {monster: centaur-champion, count: 4}
          - {monster: centaur-hero}
      - roll: 24
        title: 2 Beastman Shamans, 3 Beastman Champions on guard, 3 Beastman Champions, Beastman Lord
        monsters:
          - {monster: beastman-champion, count: 3}
          - {monster: beastman-lord}
        do:
          - {spawn: beastman-shaman, count: 2, as: leaders}
          - {spawn: beastman-champion, count: 3, as: escort}
          - {give: guards-crossbow, to: escort, value: 7, quiet: true}
          - {call: post-bodyguards}
      - roll: 25
        title: Chaos Sorcerer, 1D6 Chaos Champions on guard, 6 Chaos Warriors, Chaos Hero
        monsters:
          - {monster: chaos-warrior, count: 6}
          - {monster: chaos-hero}
        do:
          - {spawn: chaos-sorcerer, as: leaders}
          - {spawn: chaos-champion, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 26
        title: Necromancer Champion, 6 Wights on guard, 3 Wraiths, Wight Lord
        monsters:
          - {monster: wraith, count: 3}
          - {monster: wight-lord}
        do:
          - {spawn: necromancer-champion, as: leaders}
          - {spawn: wight, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 31
        title: 3 Dragon Ogres, Dragon Ogre Champion
        monsters:
          - {monster: dragon-ogre, count: 3}
          - {monster: dragon-ogre-champion}
      - roll: 32
        title: 2 Beastman Shamans, 3 Beastman Champions on guard, 3 Beastman Champions, Beastman Lord
        monsters:
          - {monster: beastman-champion, count: 3}
          - {monster: beastman-lord}
        do:
          - {spawn: beastman-shaman, count: 2, as: leaders}
          - {spawn: beastman-champion, count: 3, as: escort}
          - {give: guards-crossbow, to: escort, value: 7, quiet: true}
          - {call: post-bodyguards}
      - roll: 33
        title: Orc Shaman Champion, 2D6 Black Orc Champions (swords or bows) on guard, Black Orc Big Boss, Orc War Boss
        monsters:
          - {monster: black-orc-big-boss}
          - {monster: orc-war-boss}
        do:
          - {spawn: orc-shaman-champion, as: leaders}
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 2D6, as: escort}, {call: post-bodyguards}]
            else: [{spawn: black-orc-champion, count: 2D6, as: escort}, {call: post-bodyguards}]
      - roll: 34
        title: 3 Gorgons, Griffon
        monsters:
          - {monster: gorgon, count: 3}
          - {monster: griffon}
      - roll: 35
        title: 1D6 Dark Elf Assassins, 2D6 Dark Elf Champions, 2 Dark Elf Lords
        monsters:
          - {monster: dark-elf-assassin, count: 1D6}
          - {monster: dark-elf-champion, count: 2D6}
          - {monster: dark-elf-lord, count: 2}
      - roll: 36
        title: Giant
        monsters: [{monster: giant}]
      - roll: 41
        title: Manticore
        monsters: [{monster: manticore}]
      - roll: 42
        title: Hydra
        monsters: [{monster: hydra}]
      - roll: 43
        title: Wyvern
        monsters: [{monster: wyvern}]
      - roll: 44
        title: Vampire Count, 2D6 Tomb Guardians, 1D6 Mummies, Tomb King
        monsters:
          - {monster: vampire-count}
          - {monster: tomb-guardian, count: 2D6}
          - {monster: mummy, count: 1D6}
          - {monster: tomb-king}
      - roll: 45
        title: Chimera
        monsters: [{monster: chimera}]
      - roll: 46
        title: Cockatrice, 8 Beastmen, 3 Beastman Champions, Beastman Hero
        monsters:
          - {monster: cockatrice}
          - {monster: beastman, count: 8}
          - {monster: beastman-champion, count: 3}
          - {monster: beastman-hero}
      - roll: 51
        title: Lammasu, Bull Centaur Champion, 8 Chaos Dwarfs, Bull Centaur Hero
        monsters:
          - {monster: lammasu}
          - {monster: bull-centaur-champion}
          - {monster: chaos-dwarf, count: 8}
          - {monster: bull-centaur-hero}
      - roll: 52
        title: Great Taurus, 8 Chaos Dwarfs, 8 Chaos Dwarfs with Blunderbusses, Chaos Dwarf Lord
        monsters:
          - {monster: great-taurus}
          - {monster: chaos-dwarf, count: 8}
          - {monster: chaos-dwarf-blunderbuss, count: 8}
          - {monster: chaos-dwarf-lord}
      - roll: 53
        title: Skaven Plague Lord, 2 Skaven Plague Priests
        monsters:
          - {monster: skaven-plague-lord}
          - {monster: skaven-plague-priest, count: 2}
      - roll: 54
        title: Skaven Deathmaster, 6 Skaven Assassins
        monsters:
          - {monster: skaven-deathmaster}
          - {monster: skaven-assassin, count: 6}
      - roll: 55
        title: Griffon, Hippogriff
        monsters:
          - {monster: griffon}
          - {monster: hippogriff}
      - roll: 56
        title: Bull Centaur Hero, 3 Bull Centaur Champions
        monsters:
          - {monster: bull-centaur-hero}
          - {monster: bull-centaur-champion, count: 3}
      - roll: 61
        title: Master Chaos Sorcerer, 1D3 Chaos Sorcerers, 6 Chaos Champions on guard
        monsters: [{monster: chaos-sorcerer, count: 1D3}]
        do:
          - {spawn: master-chaos-sorcerer, as: leaders}
          - {spawn: chaos-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 62
        title: Master Necromancer, 6 Wights on guard, 3 Wraiths
        monsters: [{monster: wraith, count: 3}]
        do:
          - {spawn: master-necromancer, as: leaders}
          - {spawn: wight, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 63
        title: Giant
        monsters: [{monster: giant}]
      - roll: 64
        title: Great Taurus
        monsters: [{monster: great-taurus}]
      - roll: 65
        title: Chimera, Cockatrice
        monsters:
          - {monster: chimera}
          - {monster: cockatrice}
      - {roll: 66, title: Roll on the Battle-level 8 table, do: [{table: mixed-monsters-8}]}

tables:
  - id: mixed-monsters-8
    title: Mixed Monsters, Battle-level 8
    origin: community
    dice: D66
    rows:
      - {roll: 11, title: Roll on the Battle-level 9 table, do: [{table: mixed-monsters-9}]}
      - roll: 12
        title: Dragon
        monsters: [{monster: dragon}]
      - roll: 13
        title: Vampire Lord, 6 Wights, 3 Wraiths
        monsters:
          - {monster: vampire-lord}
          - {monster: wight, count: 6}
          - {monster: wraith, count: 3}
      - roll: 14
        title: Manticore
        monsters: [{monster: manticore}]
      - roll: 15
        title: Hydra
        monsters: [{monster: hydra}]
      - roll: 16
        title: Wyvern, 2D6 Black Orc Champions (swords or bows)
        monsters: [{monster: wyvern}]
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 2D6}]
            else: [{spawn: black-orc-champion, count: 2D6}]
      - roll: 21
        title: Skaven Grey Seer, 3 Skaven Plague Priests on guard, 6 Skaven Assassins
        monsters: [{monster: skaven-assassin, count: 6}]
        do:
          - {spawn: skaven-grey-seer, as: leaders}
          - {spawn: skaven-plague-priest, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 22
        title: Great Taurus, Bull Centaur Hero, 3 Bull Centaur Champions
        monsters:
          - {monster: great-taurus}
          - {monster: bull-centaur-hero}
          - {monster: bull-centaur-champion, count: 3}
      - roll: 23
        title: Griffon, Hippogriff
        monsters:
          - {monster: griffon}
          - {monster: hippogriff}
      - roll: 24
        title: Hippogriff, 3 Beastman Champions
        monsters:
          - {monster: hippogriff}
          - {monster: beastman-champion, count: 3}
      - roll: 25
        title: Great Taurus, Bull Centaur Hero, 3 Bull Centaur Champions
        monsters:
          - {monster: great-taurus}
          - {monster: bull-centaur-hero}
          - {monster: bull-centaur-champion, count: 3}
      - roll: 26
        title: Necromancer Lord, 6 Mummies, 3 Tomb Kings on guard
        monsters: [{monster: mummy, count: 6}]
        do:
          - {spawn: necromancer-lord, as: leaders}
          - {spawn: tomb-king, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 31
        title: Dragon Ogre Hero, 3 Dragon Ogre Champions
        monsters:
          - {monster: dragon-ogre-hero}
          - {monster: dragon-ogre-champion, count: 3}
      - roll: 32
        title: Chaos Sorcerer, 1D6 Chaos Champions on guard, Chaos Hero, Chaos Lord
        monsters:
          - {monster: chaos-hero}
          - {monster: chaos-lord}
        do:
          - {spawn: chaos-sorcerer, as: leaders}
          - {spawn: chaos-champion, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 33
        title: 2 Beastman Shaman Champions, 6 Beastman Champions on guard, 2 Beastman Lords
        monsters: [{monster: beastman-lord, count: 2}]
        do:
          - {spawn: beastman-shaman-champion, count: 2, as: leaders}
          - {spawn: beastman-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 34
        title: Master Chaos Sorcerer, 6 Chaos Champions on guard, Chaos Hero
        monsters: [{monster: chaos-hero}]
        do:
          - {spawn: master-chaos-sorcerer, as: leaders}
          - {spawn: chaos-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 35
        title: Giant
        monsters: [{monster: giant}]
      - roll: 36
        title: Skaven Grey Seer, 6 Skaven Plague Priests, 3 Warpfire Thrower Teams on guard
        monsters: [{monster: skaven-plague-priest, count: 6}]
        do:
          - {spawn: skaven-grey-seer, as: leaders}
          - {spawn: warpfire-thrower-team, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 41
        title: Lammasu, Bull Centaur Hero
        monsters:
          - {monster: lammasu}
          - {monster: bull-centaur-hero}
      - roll: 42
        title: Orc Shaman Lord, Orc Shaman Champion, 2D6 Black Orc Champions (swords or bows) on guard, Black Orc Big Boss, Orc War Boss
        monsters:
          - {monster: orc-shaman-champion}
          - {monster: black-orc-big-boss}
          - {monster: orc-war-boss}
        do:
          - {spawn: orc-shaman-lord, as: leaders}
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 2D6, as: escort}, {call: post-bodyguards}]
            else: [{spawn: black-orc-champion, count: 2D6, as: escort}, {call: post-bodyguards}]
      - roll: 43
        title: Vampire Count, 2D6 Tomb Guardians, 1D6 Mummies, Tomb King
        monsters:
          - {monster: vampire-count}
          - {monster: tomb-guardian, count: 2D6}
          - {monster: mummy, count: 1D6}
          - {monster: tomb-king}
      - roll: 44
        title: Chimera
        monsters: [{monster: chimera}]
      - roll: 45
        title: Liche, 12 Skeletons on guard, 6 Wights, 3 Wraiths
        monsters:
          - {monster: wight, count: 6}
          - {monster: wraith, count: 3}
        do:
          - {spawn: liche, as: leaders}
          - {spawn: skeleton, count: 12, as: escort}
          - {call: post-bodyguards}
      - roll: 46
        title: Chaos Dwarf Sorcerer Lord, 6 Chaos Dwarfs with Blunderbusses on guard, 1D3 Bull Centaur Heroes
        monsters: [{monster: bull-centaur-hero, count: 1D3}]
        do:
          - {spawn: chaos-dwarf-sorcerer-lord, as: leaders}
          - {spawn: chaos-dwarf-blunderbuss, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 51
        title: Minotaur Hero, 1D3 Minotaur Champions, 1D6 Chaos Champions
        monsters:
          - {monster: minotaur-hero}
          - {monster: minotaur-champion, count: 1D3}
          - {monster: chaos-champion, count: 1D6}
      - roll: 52
        title: Beastman Shaman, 6 Beastman Champions on guard, Centaur Champion, Centaur Hero
        monsters:
          - {monster: centaur-champion}
          - {monster: centaur-hero}
        do:
          - {spawn: beastman-shaman, as: leaders}
          - {spawn: beastman-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 53
        title: Giant
        monsters: [{monster: giant}]
      - roll: 54
        title: Chimera
        monsters: [{monster: chimera}]
      - roll: 55
        title: Great Taurus, Lammasu
        monsters:
          - {monster: great-taurus}
          - {monster: lammasu}
      - roll: 56
        title: Chaos Dwarf Master Sorcerer, 8 Chaos Dwarfs with Blunderbusses on guard, 4 Centaur Champions, Chaos Dwarf Lord, Bull Centaur Lord
        monsters:
          - {monster: centaur-champion, count: 4}
          - {monster: chaos-dwarf-lord}
          - {monster: bull-centaur-lord}
        do:
          - {spawn: chaos-dwarf-master-sorcerer, as: leaders}
          - {spawn: chaos-dwarf-blunderbuss, count: 8, as: escort}
          - {call: post-bodyguards}
      - roll: 61
        title: Skaven Deathmaster, 6 Skaven Assassins, 3 Warpfire Thrower Teams
        monsters:
          - {monster: skaven-deathmaster}
          - {monster: skaven-assassin, count: 6}
          - {monster: warpfire-thrower-team, count: 3}
      - roll: 62
        title: 3 Gorgons, Cockatrice
        monsters:
          - {monster: gorgon, count: 3}
          - {monster: cockatrice}
      - roll: 63
        title: Necromancer Lord, Vampire Count, 12 Skeletons on guard, 2D6 Tomb Guardians, 1D6 Mummies, Tomb King
        monsters:
          - {monster: vampire-count}
          - {monster: tomb-guardian, count: 2D6}
          - {monster: mummy, count: 1D6}
          - {monster: tomb-king}
        do:
          - {spawn: necromancer-lord, as: leaders}
          - {spawn: skeleton, count: 12, as: escort}
          - {call: post-bodyguards}
      - roll: 64
        title: Vampire Lord, Vampire Count, 6 Mummies, Tomb King
        monsters:
          - {monster: vampire-lord}
          - {monster: vampire-count}
          - {monster: mummy, count: 6}
          - {monster: tomb-king}
      - roll: 65
        title: Dragon
        monsters: [{monster: dragon}]
      - {roll: 66, title: Roll on the Battle-level 9 table, do: [{table: mixed-monsters-9}]}

tables:
  - id: mixed-monsters-9
    title: Mixed Monsters, Battle-level 9
    origin: community
    dice: D66
    rows:
      - {roll: 11, title: Roll on the Battle-level 10 table, do: [{table: mixed-monsters-10}]}
      - roll: 12
        title: Keeper of Secrets
        monsters: [{monster: keeper-of-secrets}]
      - roll: 13
        title: Great Unclean One
        monsters: [{monster: great-unclean-one}]
      - roll: 14
        title: Chaos Dwarf Sorcerer, 3 Bull Centaur Champions, 8 Chaos Dwarfs on guard, 3 Bull Centaur Heroes, Bull Centaur Lord
        monsters:
          - {monster: bull-centaur-champion, count: 3}
          - {monster: bull-centaur-hero, count: 3}
          - {monster: bull-centaur-lord}
        do:
          - {spawn: chaos-dwarf-sorcerer, as: leaders}
          - {spawn: chaos-dwarf, count: 8, as: escort}
          - {call: post-bodyguards}
      - roll: 15
        title: Lord of Change
        monsters: [{monster: lord-of-change}]
      - roll: 16
        title: Great Dragon
        monsters: [{monster: great-dragon}]
      - roll: 21
        title: Dragon
        monsters: [{monster: dragon}]
      - roll: 22
        title: Wyvern, Cockatrice
        monsters:
          - {monster: wyvern}
          - {monster: cockatrice}
      - roll: 23
        title: Necromancer Lord, Master Necromancer, 6 Wights, 6 Wraiths
        monsters:
          - {monster: necromancer-lord}
          - {monster: master-necromancer}
          - {monster: wight, count: 6}
          - {monster: wraith, count: 6}
      - roll: 24
        title: Vampire Lord, 2 Vampire Counts, 6 Wights
        monsters:
          - {monster: vampire-lord}
          - {monster: vampire-count, count: 2}
          - {monster: wight, count: 6}
      - roll: 25
        title: Great Taurus, 8 Chaos Dwarfs, 8 Chaos Dwarfs with Blunderbusses, Chaos Dwarf Lord
        monsters:
          - {monster: great-taurus}
          - {monster: chaos-dwarf, count: 8}
          - {monster: chaos-dwarf-blunderbuss, count: 8}
          - {monster: chaos-dwarf-lord}
      - roll: 26
        title: Chaos Dwarf Sorcerer Lord riding a Lammasu, 6 Chaos Dwarf Champions, Chaos Dwarf Lord
        monsters:
          - {monster: chaos-dwarf-champion, count: 6}
          - {monster: chaos-dwarf-lord}
        do:
          - {spawn: lammasu, as: mounts}
          - {spawn: chaos-dwarf-sorcerer-lord, as: riders}
          - {give: rider, to: riders, value: first(mounts), quiet: true}
          - {engage: riders, with: first(mounts).opponent}
      - roll: 31
        title: Necromancer Lord, Master Necromancer, Liche, 12 Skeletons on guard, 6 Wights on guard, 3 Wraiths
        monsters:
          - {monster: master-necromancer}
          - {monster: wraith, count: 3}
        do:
          - {spawn: liche, as: leaders}
          - {spawn: skeleton, count: 12, as: escort}
          - {call: post-bodyguards}
          - {spawn: necromancer-lord, as: leaders}
          - {spawn: wight, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 32
        title: Skaven Grey Seer, 3 Warpfire Thrower Teams on guard, 2 Skaven Plague Priests, 6 Skaven Assassins, Skaven Plague Lord, Skaven Deathmaster
        monsters:
          - {monster: skaven-plague-priest, count: 2}
          - {monster: skaven-assassin, count: 6}
          - {monster: skaven-plague-lord}
          - {monster: skaven-deathmaster}
        do:
          - {spawn: skaven-grey-seer, as: leaders}
          - {spawn: warpfire-thrower-team, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 33
        title: Dragon Ogre Hero, 3 Dragon Ogre Champions
        monsters:
          - {monster: dragon-ogre-hero}
          - {monster: dragon-ogre-champion, count: 3}
      - roll: 34
        title: 2 Skaven Grey Seers, 2 Skaven Plague Priests, 1D3 Warpfire Thrower Teams, 6 Skaven Assassins, 3 Rat Ogres, 12 Skaven Stormvermin
        monsters:
          - {monster: skaven-grey-seer, count: 2}
          - {monster: skaven-plague-priest, count: 2}
          - {monster: warpfire-thrower-team, count: 1D3}
          - {monster: skaven-assassin, count: 6}
          - {monster: rat-ogre, count: 3}
          - {monster: skaven-stormvermin, count: 12}
      - roll: 35
        title: Dragon
        monsters: [{monster: dragon}]
      - roll: 36
        title: Dragon Ogre Hero, 3 Dragon Ogre Champions
        monsters:
          - {monster: dragon-ogre-hero}
          - {monster: dragon-ogre-champion, count: 3}
      - roll: 41
        title: Chaos Lord riding a Manticore, 1D6 Chaos Heroes
        monsters: [{monster: chaos-hero, count: 1D6}]
        do:
          - {spawn: manticore, as: mounts}
          - {spawn: chaos-lord, as: riders}
          - {give: rider, to: riders, value: first(mounts), quiet: true}
          - {engage: riders, with: first(mounts).opponent}
      - roll: 42
        title: Hydra
        monsters: [{monster: hydra}]
      - roll: 43
        title: Giant, Hippogriff
        monsters:
          - {monster: giant}
          - {monster: hippogriff}
      - roll: 44
        title: Chimera, Manticore
        monsters:
          - {monster: chimera}
          - {monster: manticore}
      - roll: 45
        title: 2 Beastman Shamans, 3 Beastman Champions on guard, 2 Beastman Lords, Minotaur Hero
        monsters:
          - {monster: beastman-lord, count: 2}
          - {monster: minotaur-hero}
        do:
          - {spawn: beastman-shaman, count: 2, as: leaders}
          - {spawn: beastman-champion, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 46
        title: 12 Chaos Dwarf Champions, Lammasu, Chaos Dwarf Sorcerer Lord
        monsters:
          - {monster: chaos-dwarf-champion, count: 12}
          - {monster: lammasu}
          - {monster: chaos-dwarf-sorcerer-lord}
      - roll: 51
        title: Great Taurus, Dragon
        monsters:
          - {monster: great-taurus}
          - {monster: dragon}
      - roll: 52
        title: Griffon, Hippogriff
        monsters:
          - {monster: griffon}
          - {monster: hippogriff}
      - roll: 53
        title: Manticore, Hydra
        monsters:
          - {monster: manticore}
          - {monster: hydra}
      - roll: 54
        title: Chaos Dwarf Sorcerer Lord, 3 Bull Centaur Champions on guard, 3 Chaos Dwarf Lords, 2 Bull Centaur Lords
        monsters:
          - {monster: chaos-dwarf-lord, count: 3}
          - {monster: bull-centaur-lord, count: 2}
        do:
          - {spawn: chaos-dwarf-sorcerer-lord, as: leaders}
          - {spawn: bull-centaur-champion, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 55
        title: 2 Master Chaos Sorcerers, 6 Chaos Champions on guard, 1D6 Chaos Heroes, Chaos Lord
        monsters:
          - {monster: chaos-hero, count: 1D6}
          - {monster: chaos-lord}
        do:
          - {spawn: master-chaos-sorcerer, count: 2, as: leaders}
          - {spawn: chaos-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 56
        title: Dragon
        monsters: [{monster: dragon}]
      - roll: 61
        title: Keeper of Secrets
        monsters: [{monster: keeper-of-secrets}]
      - roll: 62
        title: Great Unclean One
        monsters: [{monster: great-unclean-one}]
      - roll: 63
        title: 3 Bull Centaur Champions, 3 Bull Centaur Heroes, Bull Centaur Lord
        monsters:
          - {monster: bull-centaur-champion, count: 3}
          - {monster: bull-centaur-hero, count: 3}
          - {monster: bull-centaur-lord}
      - roll: 64
        title: Lord of Change
        monsters: [{monster: lord-of-change}]
      - roll: 65
        title: Great Dragon
        monsters: [{monster: great-dragon}]
      - {roll: 66, title: Roll on the Battle-level 10 table, do: [{table: mixed-monsters-10}]}

tables:
  - id: mixed-monsters-10
    title: Mixed Monsters, Battle-level 10
    origin: community
    dice: D66
    rows:
      - {roll: 11, title: Roll twice, do: [{table: mixed-monsters-10}, {table: mixed-monsters-10}]}
      - roll: 12
        title: Bloodthirster
        monsters: [{monster: bloodthirster}]
      - roll: 13
        title: Keeper of Secrets
        monsters: [{monster: keeper-of-secrets}]
      - roll: 14
        title: Great Unclean One
        monsters: [{monster: great-unclean-one}]
      - roll: 15
        title: Necromancer Lord, Master Necromancer, 6 Wights, 6 Wraiths, 4 Tomb Kings
        monsters:
          - {monster: necromancer-lord}
          - {monster: master-necromancer}
          - {monster: wight, count: 6}
          - {monster: wraith, count: 6}
          - {monster: tomb-king, count: 4}
      - roll: 16
        title: 2 Master Chaos Sorcerers, 3 Centaur Champions on guard, Centaur Hero, Chaos Lord
        monsters:
          - {monster: centaur-hero}
          - {monster: chaos-lord}
        do:
          - {spawn: master-chaos-sorcerer, count: 2, as: leaders}
          - {spawn: centaur-champion, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 21
        title: Liche, 6 Wights, 3 Wraiths, 2 Tomb Kings, Wight Lord
        monsters:
          - {monster: liche}
          - {monster: wight, count: 6}
          - {monster: wraith, count: 3}
          - {monster: tomb-king, count: 2}
          - {monster: wight-lord}
      - roll: 22
        title: Dragon
        monsters: [{monster: dragon}]
      - roll: 23
        title: Lord of Change
        monsters: [{monster: lord-of-change}]
      - roll: 24
        title: Great Dragon
        monsters: [{monster: great-dragon}]
      - roll: 25
        title: Emperor Dragon
        monsters: [{monster: emperor-dragon}]
      - roll: 26
        title: Vampire Lord Necromancer, Necromancer Champion, 4 Mummies on guard, 3 Wraiths
        monsters:
          - {monster: vampire-lord-necromancer}
          - {monster: wraith, count: 3}
        do:
          - {spawn: necromancer-champion, as: leaders}
          - {spawn: mummy, count: 4, as: escort}
          - {call: post-bodyguards}
      - roll: 31
        title: Emperor Dragon
        monsters: [{monster: emperor-dragon}]
      - roll: 32
        title: Skaven Vermin Lord
        monsters: [{monster: skaven-vermin-lord}]
      - roll: 33
        title: Liche King
        monsters: [{monster: liche-king}]
      - roll: 34
        title: Great Taurus, Giant
        monsters:
          - {monster: great-taurus}
          - {monster: giant}
      - roll: 35
        title: Griffon, Hippogriff, Chaos Lord
        monsters:
          - {monster: griffon}
          - {monster: hippogriff}
          - {monster: chaos-lord}
      - roll: 36
        title: 2 Skaven Grey Seers, 3 Warpfire Thrower Teams on guard, 3 Skaven Deathmasters, 2 Skaven Plague Lords
        monsters:
          - {monster: skaven-deathmaster, count: 3}
          - {monster: skaven-plague-lord, count: 2}
        do:
          - {spawn: skaven-grey-seer, count: 2, as: leaders}
          - {spawn: warpfire-thrower-team, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 41
        title: Skaven Vermin Lord
        monsters: [{monster: skaven-vermin-lord}]
      - roll: 42
        title: Hydra, Hippogriff, Manticore
        monsters:
          - {monster: hydra}
          - {monster: hippogriff}
          - {monster: manticore}
      - roll: 43
        title: Bloodthirster
        monsters: [{monster: bloodthirster}]
      - roll: 44
        title: Giant
        monsters: [{monster: giant}]
      - roll: 45
        title: 2 Master Chaos Sorcerers, 3 Centaur Champions on guard, Centaur Hero, Chaos Lord
        monsters:
          - {monster: centaur-hero}
          - {monster: chaos-lord}
        do:
          - {spawn: master-chaos-sorcerer, count: 2, as: leaders}
          - {spawn: centaur-champion, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 46
        title: Liche, 6 Wights on guard, 3 Wraiths, 2 Wight Lords
        monsters:
          - {monster: wraith, count: 3}
          - {monster: wight-lord, count: 2}
        do:
          - {spawn: liche, as: leaders}
          - {spawn: wight, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 51
        title: Dragon
        monsters: [{monster: dragon}]
      - roll: 52
        title: Chaos Dwarf Sorcerer Lord, Lammasu, 3 Bull Centaur Heroes on guard, Bull Centaur Lord, 3 Chaos Dwarf Lords
        monsters:
          - {monster: lammasu}
          - {monster: bull-centaur-lord}
          - {monster: chaos-dwarf-lord, count: 3}
        do:
          - {spawn: chaos-dwarf-sorcerer-lord, as: leaders}
          - {spawn: bull-centaur-hero, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 53
        title: 2 Skaven Grey Seers, 3 Warpfire Thrower Teams on guard, 3 Skaven Deathmasters, 2 Skaven Plague Lords
        monsters:
          - {monster: skaven-deathmaster, count: 3}
          - {monster: skaven-plague-lord, count: 2}
        do:
          - {spawn: skaven-grey-seer, count: 2, as: leaders}
          - {spawn: warpfire-thrower-team, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 54
        title: Vampire Lord Necromancer, Necromancer Champion, 4 Mummies on guard, 4 Wraiths
        monsters:
          - {monster: vampire-lord-necromancer}
          - {monster: wraith, count: 4}
        do:
          - {spawn: necromancer-champion, as: leaders}
          - {spawn: mummy, count: 4, as: escort}
          - {call: post-bodyguards}
      - roll: 55
        title: Skaven Vermin Lord
        monsters: [{monster: skaven-vermin-lord}]
      - roll: 56
        title: Liche King
        monsters: [{monster: liche-king}]
      - roll: 61
        title: Emperor Dragon
        monsters: [{monster: emperor-dragon}]
      - roll: 62
        title: Lord of Change
        monsters: [{monster: lord-of-change}]
      - roll: 63
        title: Keeper of Secrets
        monsters: [{monster: keeper-of-secrets}]
      - roll: 64
        title: Great Unclean One
        monsters: [{monster: great-unclean-one}]
      - roll: 65
        title: Bloodthirster
        monsters: [{monster: bloodthirster}]
      - {roll: 66, title: Roll twice, do: [{table: mixed-monsters-10}, {table: mixed-monsters-10}]}

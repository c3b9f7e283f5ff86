# The rows are those of the mixed tables for this faction, filled out with house rows. Each table
# averages about as much gold as the mixed tables of its Battle-levels.
tables:
  - id: chaos-monsters-1
    title: Chaos, Battle-level 1
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 1D6 Nurglings
        monsters: [{monster: nurgling, count: 1D6}]
      - roll: 15-22
        title: 1D3 Beastmen
        monsters: [{monster: beastman, count: 1D3}]
      - roll: 23-26
        title: Chaos Warrior
        monsters: [{monster: chaos-warrior}]
      - roll: 31-34
        title: 1D3 Chaos Hounds
        monsters: [{monster: chaos-hound, count: 1D3}]
      - roll: 35-42
        title: 1D3 Bloodletters of Khorne
        monsters: [{monster: bloodletter, count: 1D3}]
      - roll: 43-46
        title: Pink Horror of Tzeentch
        monsters: [{monster: pink-horror}]
      - roll: 51-54
        title: 1D3 Plaguebearers of Nurgle
        monsters: [{monster: plaguebearer, count: 1D3}]
      - roll: 55-62
        title: 1D6+2 Beastmen
        monsters: [{monster: beastman, count: 1D6+2}]
      - roll: 63-66
        title: 1D3 Ogres
        monsters: [{monster: ogre, count: 1D3}]

  - id: chaos-monsters-2
    title: Chaos, Battle-level 2
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 1D6+2 Beastmen
        monsters: [{monster: beastman, count: 1D6+2}]
      - roll: 21-26
        title: 1D6 Chaos Hounds
        monsters: [{monster: chaos-hound, count: 1D6}]
      - roll: 31-36
        title: 1D3 Centaurs
        monsters: [{monster: centaur, count: 1D3}]
      - roll: 41-46
        title: 1D6 Fiends of Slaanesh
        monsters: [{monster: fiend, count: 1D6}]
      - roll: 51-56
        title: 1D6+1 Chaos Warriors
        monsters: [{monster: chaos-warrior, count: 1D6+1}]
      - roll: 61-66
        title: 1D3 Minotaurs, 1D3 Ogres
        monsters:
          - {monster: minotaur, count: 1D3}
          - {monster: ogre, count: 1D3}

  - id: chaos-monsters-3
    title: Chaos, Battle-level 3
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 2D6 Nurglings
        monsters: [{monster: nurgling, count: 2D6}]
      - roll: 15-22
        title: 1D6 Daemonettes of Slaanesh
        monsters: [{monster: daemonette, count: 1D6}]
      - roll: 23-26
        title: 1D3 Trolls
        monsters: [{monster: troll, count: 1D3}]
      - roll: 31-34
        title: 1D3 Stone Trolls
        monsters: [{monster: stone-troll, count: 1D3}]
      - roll: 35-42
        title: 1D6+1 Flamers of Tzeentch
        monsters: [{monster: flamer, count: 1D6+1}]
      - roll: 43-46
        title: 1D6 Bloodletters of Khorne, Minotaur, 1D6 Beastmen
        monsters:
          - {monster: bloodletter, count: 1D6}
          - {monster: minotaur}
          - {monster: beastman, count: 1D6}
      - roll: 51-54
        title: 6 Fiends of Slaanesh
        monsters: [{monster: fiend, count: 6}]
      - roll: 55-62
        title: 1D6+4 Plaguebearers of Nurgle
        monsters: [{monster: plaguebearer, count: 1D6+4}]
      - roll: 63-66
        title: 1D6 Centaurs, 1D6+2 Beastmen
        monsters:
          - {monster: centaur, count: 1D6}
          - {monster: beastman, count: 1D6+2}

  - id: chaos-monsters-4
    title: Chaos, Battle-level 4
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 1D6 Daemonettes of Slaanesh
        monsters: [{monster: daemonette, count: 1D6}]
      - roll: 15-22
        title: 1D6+2 Beastmen, Beastman Champion
        monsters:
          - {monster: beastman, count: 1D6+2}
          - {monster: beastman-champion}
      - roll: 23-26
        title: 1D3 Stone Trolls
        monsters: [{monster: stone-troll, count: 1D3}]
      - roll: 31-34
        title: 1D3 Beasts of Nurgle
        monsters: [{monster: beast-of-nurgle, count: 1D3}]
      - roll: 35-42
        title: 1D3 Minotaurs, 1D3 Ogres
        monsters:
          - {monster: minotaur, count: 1D3}
          - {monster: ogre, count: 1D3}
      - roll: 43-46
        title: 1D3 Dragon Ogres
        monsters: [{monster: dragon-ogre, count: 1D3}]
      - roll: 51-54
        title: 1D3 Chaos Champions
        monsters: [{monster: chaos-champion, count: 1D3}]
      - roll: 55-62
        title: 1D3 Trolls, 1D3 Minotaurs
        monsters:
          - {monster: troll, count: 1D3}
          - {monster: minotaur, count: 1D3}
      - roll: 63-66
        title: 1D3+1 Chaos Warriors riding Juggernauts
        text: A Warrior may strike at the rider or at the Juggernaut.
        do:
          - {spawn: chaos-warrior, count: 1D3+1, as: riders}
          - {each: riders, as: horseman, do: [{spawn: juggernaut, as: mounts}, {engage: mounts, with: horseman.opponent}]}

  - id: chaos-monsters-5
    title: Chaos, Battle-level 5
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-13
        title: Gorgon
        monsters: [{monster: gorgon}]
      - roll: 14-16
        title: 1D3 Beasts of Nurgle
        monsters: [{monster: beast-of-nurgle, count: 1D3}]
      - roll: 21-23
        title: Cockatrice
        monsters: [{monster: cockatrice}]
      - roll: 24-26
        title: 3 Stone Trolls
        monsters: [{monster: stone-troll, count: 3}]
      - roll: 31-33
        title: 1D3 Gorgons
        monsters: [{monster: gorgon, count: 1D3}]
      - roll: 34-36
        title: Beastman Shaman, 1D6+2 Beastmen on guard, 1D3 Beastman Champions
        monsters: [{monster: beastman-champion, count: 1D3}]
        do:
          - {spawn: beastman-shaman, as: leaders}
          - {spawn: beastman, count: 1D6+2, as: escort}
          - {call: post-bodyguards}
      - roll: 41-43
        title: 3 Dragon Ogres
        monsters: [{monster: dragon-ogre, count: 3}]
      - roll: 44-46
        title: 1D3+1 Chaos Warriors riding Juggernauts
        text: A Warrior may strike at the rider or at the Juggernaut.
        do:
          - {spawn: chaos-warrior, count: 1D3+1, as: riders}
          - {each: riders, as: horseman, do: [{spawn: juggernaut, as: mounts}, {engage: mounts, with: horseman.opponent}]}
      - roll: 51-53
        title: 1D3 Beastman Champions, 3 Minotaurs, 1D6+2 Beastmen
        monsters:
          - {monster: beastman-champion, count: 1D3}
          - {monster: minotaur, count: 3}
          - {monster: beastman, count: 1D6+2}
      - roll: 54-56
        title: 3 Trolls, 3 Stone Trolls
        monsters:
          - {monster: troll, count: 3}
          - {monster: stone-troll, count: 3}
      - roll: 61-63
        title: 1D6 Chaos Champions, 1D6 Chaos Warriors
        monsters:
          - {monster: chaos-champion, count: 1D6}
          - {monster: chaos-warrior, count: 1D6}
      - roll: 64-66
        title: Chaos Sorcerer, 1D6 Chaos Champions on guard, 1D6 Chaos Warriors
        monsters: [{monster: chaos-warrior, count: 1D6}]
        do:
          - {spawn: chaos-sorcerer, as: leaders}
          - {spawn: chaos-champion, count: 1D6, as: escort}
          - {call: post-bodyguards}

  - id: chaos-monsters-6
    title: Chaos, Battle-level 6
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: Cockatrice
        monsters: [{monster: cockatrice}]
      - roll: 15-22
        title: 1D3 Centaurs, 3 Minotaurs, Centaur Champion
        monsters:
          - {monster: centaur, count: 1D3}
          - {monster: minotaur, count: 3}
          - {monster: centaur-champion}
      - roll: 23-26
        title: 3 Ogres, 3 Minotaurs, Minotaur Champion
        monsters:
          - {monster: ogre, count: 3}
          - {monster: minotaur, count: 3}
          - {monster: minotaur-champion}
      - roll: 31-34
        title: Beastman Shaman, 3 Beastman Champions on guard, Beastman Lord
        monsters: [{monster: beastman-lord}]
        do:
          - {spawn: beastman-shaman, as: leaders}
          - {spawn: beastman-champion, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 35-42
        title: 3 Trolls, 3 Stone Trolls
        monsters:
          - {monster: troll, count: 3}
          - {monster: stone-troll, count: 3}
      - roll: 43-46
        title: 8 Beastmen, 3 Beastman Champions, Beastman Hero
        monsters:
          - {monster: beastman, count: 8}
          - {monster: beastman-champion, count: 3}
          - {monster: beastman-hero}
      - roll: 51-54
        title: 3 Dragon Ogres, Dragon Ogre Champion
        monsters:
          - {monster: dragon-ogre, count: 3}
          - {monster: dragon-ogre-champion}
      - roll: 55-62
        title: 3 Beasts of Nurgle, 1D6+2 Plaguebearers of Nurgle, 12 Chaos Warriors
        monsters:
          - {monster: beast-of-nurgle, count: 3}
          - {monster: plaguebearer, count: 1D6+2}
          - {monster: chaos-warrior, count: 12}
      - roll: 63-66
        title: 1D6 Chaos Champions, 1D3+1 Chaos Warriors riding Juggernauts
        text: A Warrior may strike at the rider or at the Juggernaut.
        monsters: [{monster: chaos-champion, count: 1D6}]
        do:
          - {spawn: chaos-warrior, count: 1D3+1, as: riders}
          - {each: riders, as: horseman, do: [{spawn: juggernaut, as: mounts}, {engage: mounts, with: horseman.opponent}]}

  - id: chaos-monsters-7-8
    title: Chaos, Battle-level 7-8
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-13
        title: Wyvern
        monsters: [{monster: wyvern}]
      - roll: 14-16
        title: Giant
        monsters: [{monster: giant}]
      - roll: 21-23
        title: Manticore
        monsters: [{monster: manticore}]
      - roll: 24-26
        title: Hydra
        monsters: [{monster: hydra}]
      - roll: 31-33
        title: 3 Dragon Ogres, Dragon Ogre Champion
        monsters:
          - {monster: dragon-ogre, count: 3}
          - {monster: dragon-ogre-champion}
      - roll: 34-36
        title: Cockatrice, 8 Beastmen, 3 Beastman Champions, Beastman Hero
        monsters:
          - {monster: cockatrice}
          - {monster: beastman, count: 8}
          - {monster: beastman-champion, count: 3}
          - {monster: beastman-hero}
      - roll: 41-43
        title: Chaos Sorcerer, 1D6 Chaos Champions on guard, 6 Chaos Warriors, Chaos Hero
        monsters:
          - {monster: chaos-warrior, count: 6}
          - {monster: chaos-hero}
        do:
          - {spawn: chaos-sorcerer, as: leaders}
          - {spawn: chaos-champion, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 44-46
        title: Beastman Shaman, 6 Beastman Champions on guard, Centaur Champion, Centaur Hero
        monsters:
          - {monster: centaur-champion}
          - {monster: centaur-hero}
        do:
          - {spawn: beastman-shaman, as: leaders}
          - {spawn: beastman-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 51-53
        title: Minotaur Hero, 1D3 Minotaur Champions, 1D6 Chaos Champions
        monsters:
          - {monster: minotaur-hero}
          - {monster: minotaur-champion, count: 1D3}
          - {monster: chaos-champion, count: 1D6}
      - roll: 54-56
        title: 2 Beastman Shaman Champions, 6 Beastman Champions on guard, 2 Beastman Lords
        monsters: [{monster: beastman-lord, count: 2}]
        do:
          - {spawn: beastman-shaman-champion, count: 2, as: leaders}
          - {spawn: beastman-champion, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 61-63
        title: Chaos Sorcerer, 1D6 Chaos Champions on guard, Chaos Hero, Chaos Lord
        monsters:
          - {monster: chaos-hero}
          - {monster: chaos-lord}
        do:
          - {spawn: chaos-sorcerer, as: leaders}
          - {spawn: chaos-champion, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 64-66
        title: Master Chaos Sorcerer, 6 Chaos Champions on guard, Chaos Hero
        monsters: [{monster: chaos-hero}]
        do:
          - {spawn: master-chaos-sorcerer, as: leaders}
          - {spawn: chaos-champion, count: 6, as: escort}
          - {call: post-bodyguards}

  - id: chaos-monsters-9-10
    title: Chaos, Battle-level 9-10
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-13
        title: Wyvern, Cockatrice
        monsters:
          - {monster: wyvern}
          - {monster: cockatrice}
      - roll: 14-16
        title: Manticore, Hydra
        monsters:
          - {monster: manticore}
          - {monster: hydra}
      - roll: 21-23
        title: Chimera, Manticore
        monsters:
          - {monster: chimera}
          - {monster: manticore}
      - roll: 24-26
        title: Lord of Change
        monsters: [{monster: lord-of-change}]
      - roll: 31-33
        title: Keeper of Secrets
        monsters: [{monster: keeper-of-secrets}]
      - roll: 34-36
        title: Great Unclean One
        monsters: [{monster: great-unclean-one}]
      - roll: 41-43
        title: Dragon Ogre Hero, 3 Dragon Ogre Champions
        monsters:
          - {monster: dragon-ogre-hero}
          - {monster: dragon-ogre-champion, count: 3}
      - roll: 44-46
        title: Bloodthirster
        monsters: [{monster: bloodthirster}]
      - roll: 51-53
        title: 2 Beastman Shamans, 3 Beastman Champions on guard, 2 Beastman Lords, Minotaur Hero
        monsters:
          - {monster: beastman-lord, count: 2}
          - {monster: minotaur-hero}
        do:
          - {spawn: beastman-shaman, count: 2, as: leaders}
          - {spawn: beastman-champion, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 54-56
        title: Chaos Lord riding a Manticore, 1D6 Chaos Heroes
        monsters: [{monster: chaos-hero, count: 1D6}]
        do:
          - {spawn: manticore, as: mounts}
          - {spawn: chaos-lord, as: riders}
          - {give: rider, to: riders, value: first(mounts), quiet: true}
          - {engage: riders, with: first(mounts).opponent}
      - roll: 61-63
        title: 2 Master Chaos Sorcerers, 3 Centaur Champions on guard, Centaur Hero, Chaos Lord
        monsters:
          - {monster: centaur-hero}
          - {monster: chaos-lord}
        do:
          - {spawn: master-chaos-sorcerer, count: 2, as: leaders}
          - {spawn: centaur-champion, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 64-66
        title: 2 Master Chaos Sorcerers, 6 Chaos Champions on guard, 1D6 Chaos Heroes, Chaos Lord
        monsters:
          - {monster: chaos-hero, count: 1D6}
          - {monster: chaos-lord}
        do:
          - {spawn: master-chaos-sorcerer, count: 2, as: leaders}
          - {spawn: chaos-champion, count: 6, as: escort}
          - {call: post-bodyguards}

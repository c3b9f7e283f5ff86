# The rows are those of the mixed tables for this faction, filled out with house rows. Each table
# averages about as much gold as the mixed tables of its Battle-levels.
tables:
  - id: skaven-monsters-1
    title: Skaven, Battle-level 1
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 2D6 Skaven
        monsters: [{monster: skaven, count: 2D6}]
      - roll: 15-22
        title: 1D3 Plague Censer Bearers
        monsters: [{monster: plague-censer-bearer, count: 1D3}]
      - roll: 23-26
        title: Skaven Stormvermin Champion, 1D3 Skaven Stormvermin
        monsters:
          - {monster: skaven-stormvermin-champion}
          - {monster: skaven-stormvermin, count: 1D3}
      - roll: 31-34
        title: 1D6+2 Skaven Plague Monks
        monsters: [{monster: skaven-plague-monk, count: 1D6+2}]
      - roll: 35-42
        title: 1D3 Skaven Gutter Runners, 1D6 Skaven
        monsters:
          - {monster: skaven-gutter-runner, count: 1D3}
          - {monster: skaven, count: 1D6}
      - roll: 43-46
        title: 1D3 Skaven Poison Globadiers
        monsters: [{monster: skaven-poison-globadier, count: 1D3}]
      - roll: 51-54
        title: Skaven Clanrat Champion, 1D6 Skaven
        monsters:
          - {monster: skaven-clanrat-champion}
          - {monster: skaven, count: 1D6}
      - roll: 55-62
        title: Rat Ogre
        monsters: [{monster: rat-ogre}]
      - roll: 63-66
        title: 1D6+3 Skaven Stormvermin
        monsters: [{monster: skaven-stormvermin, count: 1D6+3}]

  - id: skaven-monsters-2
    title: Skaven, Battle-level 2
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 1D6+2 Skaven Gutter Runners
        monsters: [{monster: skaven-gutter-runner, count: 1D6+2}]
      - roll: 15-22
        title: 2D6 Skaven Plague Monks, 1D3 Plague Censer Bearers
        monsters:
          - {monster: skaven-plague-monk, count: 2D6}
          - {monster: plague-censer-bearer, count: 1D3}
      - roll: 23-26
        title: Skaven Assassin, 1D6 Skaven Gutter Runners
        monsters:
          - {monster: skaven-assassin}
          - {monster: skaven-gutter-runner, count: 1D6}
      - roll: 31-34
        title: 1D6+3 Skaven Stormvermin, Skaven Stormvermin Champion
        monsters:
          - {monster: skaven-stormvermin, count: 1D6+3}
          - {monster: skaven-stormvermin-champion}
      - roll: 35-42
        title: 1D3 Skaven Jezzails, 1D6 Skaven
        monsters:
          - {monster: skaven-jezzail, count: 1D3}
          - {monster: skaven, count: 1D6}
      - roll: 43-46
        title: Skaven Clanrat Champion, 12 Skaven
        monsters:
          - {monster: skaven-clanrat-champion}
          - {monster: skaven, count: 12}
      - roll: 51-54
        title: Skaven Warlock, 2D6 Skaven
        monsters:
          - {monster: skaven-warlock}
          - {monster: skaven, count: 2D6}
      - roll: 55-62
        title: 1D3 Rat Ogres
        monsters: [{monster: rat-ogre, count: 1D3}]
      - roll: 63-66
        title: 1D6 Skaven Gutter Runners, 1D6 Plague Censer Bearers, 1D6 Skaven Poison Globadiers
        monsters:
          - {monster: skaven-gutter-runner, count: 1D6}
          - {monster: plague-censer-bearer, count: 1D6}
          - {monster: skaven-poison-globadier, count: 1D6}

  - id: skaven-monsters-3
    title: Skaven, Battle-level 3
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 1D6+3 Skaven Stormvermin, Skaven Stormvermin Champion
        monsters:
          - {monster: skaven-stormvermin, count: 1D6+3}
          - {monster: skaven-stormvermin-champion}
      - roll: 15-22
        title: Warpfire Thrower Team, 2D6 Skaven
        monsters:
          - {monster: warpfire-thrower-team}
          - {monster: skaven, count: 2D6}
      - roll: 23-26
        title: 1D3 Skaven Jezzails, 1D6 Skaven Gutter Runners
        monsters:
          - {monster: skaven-jezzail, count: 1D3}
          - {monster: skaven-gutter-runner, count: 1D6}
      - roll: 31-34
        title: 1D3 Skaven Clanrat Champions, 12 Skaven
        monsters:
          - {monster: skaven-clanrat-champion, count: 1D3}
          - {monster: skaven, count: 12}
      - roll: 35-42
        title: Skaven Plague Priest, 2D6 Skaven Plague Monks
        monsters:
          - {monster: skaven-plague-priest}
          - {monster: skaven-plague-monk, count: 2D6}
      - roll: 43-46
        title: Skaven Warlock, 1D3 Skaven Poison Globadiers, 2D6 Skaven
        monsters:
          - {monster: skaven-warlock}
          - {monster: skaven-poison-globadier, count: 1D3}
          - {monster: skaven, count: 2D6}
      - roll: 51-54
        title: Skaven Chieftain, 2D6 Skaven Stormvermin
        monsters:
          - {monster: skaven-chieftain}
          - {monster: skaven-stormvermin, count: 2D6}
      - roll: 55-62
        title: 1D3 Rat Ogres, 1D6+3 Skaven Stormvermin
        monsters:
          - {monster: rat-ogre, count: 1D3}
          - {monster: skaven-stormvermin, count: 1D6+3}
      - roll: 63-66
        title: 1D6+2 Skaven Assassins
        monsters: [{monster: skaven-assassin, count: 1D6+2}]

  - id: skaven-monsters-4
    title: Skaven, Battle-level 4
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 1D6 Skaven Jezzails
        monsters: [{monster: skaven-jezzail, count: 1D6}]
      - roll: 15-22
        title: Warpfire Thrower Team, 1D6 Skaven Poison Globadiers
        monsters:
          - {monster: warpfire-thrower-team}
          - {monster: skaven-poison-globadier, count: 1D6}
      - roll: 23-26
        title: 1D6 Skaven Assassins, 1D6 Skaven Gutter Runners
        monsters:
          - {monster: skaven-assassin, count: 1D6}
          - {monster: skaven-gutter-runner, count: 1D6}
      - roll: 31-34
        title: Skaven Warlock Champion, 1D6 Skaven Stormvermin on guard
        do:
          - {spawn: skaven-warlock-champion, as: leaders}
          - {spawn: skaven-stormvermin, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 35-42
        title: Skaven Chieftain, 1D3 Skaven Clanrat Champions, 12 Skaven
        monsters:
          - {monster: skaven-chieftain}
          - {monster: skaven-clanrat-champion, count: 1D3}
          - {monster: skaven, count: 12}
      - roll: 43-46
        title: Skaven Warlord, 1D6+3 Skaven Stormvermin Champions
        monsters:
          - {monster: skaven-warlord}
          - {monster: skaven-stormvermin-champion, count: 1D6+3}
      - roll: 51-54
        title: Skaven Plague Priest, 1D6 Plague Censer Bearers, 2D6 Skaven Plague Monks
        monsters:
          - {monster: skaven-plague-priest}
          - {monster: plague-censer-bearer, count: 1D6}
          - {monster: skaven-plague-monk, count: 2D6}
      - roll: 55-62
        title: 1D3 Rat Ogres, 12 Skaven Stormvermin
        monsters:
          - {monster: rat-ogre, count: 1D3}
          - {monster: skaven-stormvermin, count: 12}
      - roll: 63-66
        title: Skaven Warlock, 1D6 Skaven Assassins, 1D6+3 Skaven Stormvermin Champions on guard, Skaven Chieftain
        monsters:
          - {monster: skaven-assassin, count: 1D6}
          - {monster: skaven-chieftain}
        do:
          - {spawn: skaven-warlock, as: leaders}
          - {spawn: skaven-stormvermin-champion, count: 1D6+3, as: escort}
          - {call: post-bodyguards}

  - id: skaven-monsters-5
    title: Skaven, Battle-level 5
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 1D3 Warpfire Thrower Teams
        monsters: [{monster: warpfire-thrower-team, count: 1D3}]
      - roll: 21-26
        title: Warpfire Thrower Team, 1D6 Skaven Jezzails, Skaven Warlord
        monsters:
          - {monster: warpfire-thrower-team}
          - {monster: skaven-jezzail, count: 1D6}
          - {monster: skaven-warlord}
      - roll: 31-36
        title: Skaven Warlock Champion, 3 Rat Ogres
        monsters:
          - {monster: skaven-warlock-champion}
          - {monster: rat-ogre, count: 3}
      - roll: 41-46
        title: Skaven Warlord, 2 Skaven Chieftains, 2D6 Skaven Stormvermin Champions
        monsters:
          - {monster: skaven-warlord}
          - {monster: skaven-chieftain, count: 2}
          - {monster: skaven-stormvermin-champion, count: 2D6}
      - roll: 51-56
        title: Skaven Master Warlock, 1D6 Skaven Jezzails on guard
        do:
          - {spawn: skaven-master-warlock, as: leaders}
          - {spawn: skaven-jezzail, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 61-66
        title: 2D6 Skaven Plague Monks, 1D6 Skaven Assassins, Skaven Plague Priest, Skaven Warlord
        monsters:
          - {monster: skaven-plague-monk, count: 2D6}
          - {monster: skaven-assassin, count: 1D6}
          - {monster: skaven-plague-priest}
          - {monster: skaven-warlord}

  - id: skaven-monsters-6
    title: Skaven, Battle-level 6
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Skaven Plague Lord
        monsters: [{monster: skaven-plague-lord}]
      - roll: 21-26
        title: 6 Skaven Plague Monks, 6 Skaven Assassins, Skaven Plague Priest, Skaven Warlord
        monsters:
          - {monster: skaven-plague-monk, count: 6}
          - {monster: skaven-assassin, count: 6}
          - {monster: skaven-plague-priest}
          - {monster: skaven-warlord}
      - roll: 31-36
        title: Skaven Deathmaster, 1D6+2 Skaven Assassins
        monsters:
          - {monster: skaven-deathmaster}
          - {monster: skaven-assassin, count: 1D6+2}
      - roll: 41-46
        title: Skaven Warlock Champion, 3 Warpfire Thrower Teams on guard, Skaven Plague Priest
        monsters: [{monster: skaven-plague-priest}]
        do:
          - {spawn: skaven-warlock-champion, as: leaders}
          - {spawn: warpfire-thrower-team, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 51-56
        title: Skaven Grey Seer, 2D6 Skaven Stormvermin Champions on guard
        do:
          - {spawn: skaven-grey-seer, as: leaders}
          - {spawn: skaven-stormvermin-champion, count: 2D6, as: escort}
          - {call: post-bodyguards}
      - roll: 61-66
        title: Skaven Master Warlock, 1D6 Rat Ogres, 1D3 Skaven Jezzails
        monsters:
          - {monster: skaven-master-warlock}
          - {monster: rat-ogre, count: 1D6}
          - {monster: skaven-jezzail, count: 1D3}

  - id: skaven-monsters-7-8
    title: Skaven, Battle-level 7-8
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Skaven Plague Lord, 2 Skaven Plague Priests
        monsters:
          - {monster: skaven-plague-lord}
          - {monster: skaven-plague-priest, count: 2}
      - roll: 21-26
        title: Skaven Deathmaster, 6 Skaven Assassins
        monsters:
          - {monster: skaven-deathmaster}
          - {monster: skaven-assassin, count: 6}
      - roll: 31-36
        title: Skaven Master Warlock, 2 Skaven Plague Priests, 1D3 Warpfire Thrower Teams on guard
        monsters: [{monster: skaven-plague-priest, count: 2}]
        do:
          - {spawn: skaven-master-warlock, as: leaders}
          - {spawn: warpfire-thrower-team, count: 1D3, as: escort}
          - {call: post-bodyguards}
      - roll: 41-46
        title: Skaven Deathmaster, 6 Skaven Assassins, 3 Warpfire Thrower Teams
        monsters:
          - {monster: skaven-deathmaster}
          - {monster: skaven-assassin, count: 6}
          - {monster: warpfire-thrower-team, count: 3}
      - roll: 51-56
        title: Skaven Grey Seer, 3 Skaven Plague Priests on guard, 6 Skaven Assassins
        monsters: [{monster: skaven-assassin, count: 6}]
        do:
          - {spawn: skaven-grey-seer, as: leaders}
          - {spawn: skaven-plague-priest, count: 3, as: escort}
          - {call: post-bodyguards}
      - roll: 61-66
        title: Skaven Grey Seer, 2 Skaven Plague Priests, 1D3 Warpfire Thrower Teams on guard, 6 Skaven Assassins
        monsters:
          - {monster: skaven-plague-priest, count: 2}
          - {monster: skaven-assassin, count: 6}
        do:
          - {spawn: skaven-grey-seer, as: leaders}
          - {spawn: warpfire-thrower-team, count: 1D3, as: escort}
          - {call: post-bodyguards}

  - id: skaven-monsters-9-10
    title: Skaven, Battle-level 9-10
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Skaven Vermin Lord
        monsters: [{monster: skaven-vermin-lord}]
      - roll: 21-26
        title: 2 Skaven Deathmasters, Skaven Warlord, 6 Skaven Assassins
        monsters:
          - {monster: skaven-deathmaster, count: 2}
          - {monster: skaven-warlord}
          - {monster: skaven-assassin, count: 6}
      - roll: 31-36
        title: Skaven Vermin Lord, 1D6+2 Skaven Assassins
        monsters:
          - {monster: skaven-vermin-lord}
          - {monster: skaven-assassin, count: 1D6+2}
      - roll: 41-46
        title: Skaven Grey Seer, Skaven Plague Lord, 3 Skaven Plague Priests
        monsters:
          - {monster: skaven-grey-seer}
          - {monster: skaven-plague-lord}
          - {monster: skaven-plague-priest, count: 3}
      - roll: 51-56
        title: 2 Skaven Master Warlocks, 2 Skaven Warlords, 6 Rat Ogres
        monsters:
          - {monster: skaven-master-warlock, count: 2}
          - {monster: skaven-warlord, count: 2}
          - {monster: rat-ogre, count: 6}
      - roll: 61-66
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

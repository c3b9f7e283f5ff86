# Rows below 43 are the book's. The rest are from a fan transcription.
tables:
  - id: undead-monsters-1-2
    title: Undead Monsters, Battle-level 1-2
    origin: book
    dice: D66
    rows:
      - roll: 11
        title: Roll on the Battle-level 3-5 table
        do:
          - table: undead-monsters-3-5
      - roll: 12-13
        title: 1D3 Tomb Guardians
        monsters:
          - {monster: tomb-guardian, count: 1D3}
      - roll: 14-16
        title: 1D6+6 Giant Bats
        monsters:
          - {monster: giant-bat, count: 1D6+6}
      - roll: 21
        title: 1D3 Carrion
        monsters:
          - {monster: carrion, count: 1D3}
      - roll: 22
        title: 2D6 Giant Spiders
        monsters:
          - {monster: giant-spider, count: 2D6}
      - roll: 23
        title: 2D6 Giant Rats
        monsters:
          - {monster: giant-rat, count: 2D6}
      - roll: 24-31
        title: Luthor
        monsters:
          - {monster: luthor}
      - roll: 32-33
        title: 1D6+3 Skeletons (swords or bows)
        do:
          - if: D6 <= 3
            then: [{spawn: skeleton-archer, count: 1D6+3}]
            else: [{spawn: skeleton, count: 1D6+3}]
      - roll: 34
        title: Wraith
        monsters:
          - {monster: wraith}
      - roll: 35
        title: 2D6 Giant Rats
        monsters:
          - {monster: giant-rat, count: 2D6}
      - roll: 36
        title: Gigantic Spider
        monsters:
          - {monster: gigantic-spider}
      - roll: 41-42
        title: 2D6 Ghouls
        monsters:
          - {monster: ghoul, count: 2D6}
      - roll: 43-45
        title: 1D6+3 Skeleton Spearmen
        monsters:
          - {monster: skeleton-spearman, count: 1D6+3}
      - roll: 46
        title: 1D6+3 Zombies
        monsters:
          - {monster: zombie, count: 1D6+3}
      - roll: 51
        title: 1D3 Wights
        monsters:
          - {monster: wight, count: 1D3}
      - roll: 52-53
        title: 1D6+3 Skeletons (swords or bows)
        do:
          - if: D6 <= 3
            then: [{spawn: skeleton-archer, count: 1D6+3}]
            else: [{spawn: skeleton, count: 1D6+3}]
      - roll: 54
        title: Mummy
        monsters:
          - {monster: mummy}
      - roll: 55
        title: 2D6 Ghouls
        monsters:
          - {monster: ghoul, count: 2D6}
      - roll: 56-61
        title: 1D3 Carrion
        monsters:
          - {monster: carrion, count: 1D3}
      - roll: 62
        title: 1D3 Mummies
        monsters:
          - {monster: mummy, count: 1D3}
      - roll: 63
        title: Laranscheld
        monsters:
          - {monster: laranscheld-basic}
      - roll: 64
        title: 1D6+3 Skeletons (swords or bows)
        do:
          - if: D6 <= 3
            then: [{spawn: skeleton-archer, count: 1D6+3}]
            else: [{spawn: skeleton, count: 1D6+3}]
      - roll: 65
        title: 1D3 Tomb Guardians
        monsters:
          - {monster: tomb-guardian, count: 1D3}
      - roll: 66
        title: Roll on the Battle-level 3-5 table
        do:
          - table: undead-monsters-3-5

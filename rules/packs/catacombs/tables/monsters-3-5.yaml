# Rows below 43 are the book's. The rest are from a fan transcription.
tables:
  - id: undead-monsters-3-5
    title: Undead Monsters, Battle-level 3-5
    origin: book
    dice: D66
    rows:
      - roll: 11
        title: Roll on the Battle-level 6-7 table
        do:
          - table: undead-monsters-6-7
      - roll: 12-13
        title: 1D6 Tomb Guardians
        monsters:
          - {monster: tomb-guardian, count: 1D6}
      - roll: 14-16
        title: 1D6+2 Ghosts
        monsters:
          - {monster: ghost, count: 1D6+2}
      - roll: 21
        title: 1D6 Carrion
        monsters:
          - {monster: carrion, count: 1D6}
      - roll: 22
        title: 1D6+2 Ghosts
        monsters:
          - {monster: ghost, count: 1D6+2}
      - roll: 23
        title: 1D3+1 Gigantic Spiders
        monsters:
          - {monster: gigantic-spider, count: 1D3+1}
      - roll: 24-31
        title: Luthor, 1D6 Carrion
        monsters:
          - {monster: luthor}
          - {monster: carrion, count: 1D6}
      - roll: 32-34
        title: 1D6 Mummies
        monsters:
          - {monster: mummy, count: 1D6}
      - roll: 35
        title: 1D6 Wights
        monsters:
          - {monster: wight, count: 1D6}
      - roll: 36
        title: 1D3 Mummies
        monsters:
          - {monster: mummy, count: 1D3}
      - roll: 41
        title: Necromancer, 2D6 Ghouls, 1D6+3 Skeleton Spearmen
        monsters:
          - {monster: necromancer}
          - {monster: ghoul, count: 2D6}
          - {monster: skeleton-spearman, count: 1D6+3}
      - roll: 42
        title: 1D3 Wight Lords
        monsters:
          - {monster: wight-lord, count: 1D3}
      - roll: 43-45
        title: 1D3 Wight Lords
        monsters:
          - {monster: wight-lord, count: 1D3}
      - roll: 46
        title: 1D6 Wraiths
        monsters:
          - {monster: wraith, count: 1D6}
      - roll: 51
        title: 2D6 Zombies, 1D6 Mummies
        monsters:
          - {monster: zombie, count: 2D6}
          - {monster: mummy, count: 1D6}
      - roll: 52-54
        title: Necromancer Champion, 1D6 Wights
        monsters:
          - {monster: necromancer-champion}
          - {monster: wight, count: 1D6}
      - roll: 55
        title: Necromancer Champion, 2D6 Skeletons (swords or bows), 2D6 Ghouls
        monsters:
          - {monster: necromancer-champion}
          - {monster: ghoul, count: 2D6}
        do:
          - if: D6 <= 3
            then: [{spawn: skeleton-archer, count: 2D6}]
            else: [{spawn: skeleton, count: 2D6}]
      - roll: 56-61
        title: 1D3 Carrion, 2D6 Ghouls
        monsters:
          - {monster: carrion, count: 1D3}
          - {monster: ghoul, count: 2D6}
      - roll: 62
        title: Laranscheld, 1D6+3 Skeletons (swords or bows), 1D3 Tomb Guardians
        monsters:
          - {monster: tomb-guardian, count: 1D3}
          - {monster: laranscheld-basic}
        do:
          - if: D6 <= 3
            then: [{spawn: skeleton-archer, count: 1D6+3}]
            else: [{spawn: skeleton, count: 1D6+3}]
      - roll: 63-65
        title: Laranscheld, 1D3 Wights, 1D6 Tomb Guardians
        monsters:
          - {monster: wight, count: 1D3}
          - {monster: tomb-guardian, count: 1D6}
          - {monster: laranscheld-basic}
      - roll: 66
        title: Roll on the Battle-level 6-7 table
        do:
          - table: undead-monsters-6-7

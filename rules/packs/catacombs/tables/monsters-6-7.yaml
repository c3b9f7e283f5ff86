# Rows below 43 are the book's. The rest are from a fan transcription.
tables:
  - id: undead-monsters-6-7
    title: Undead Monsters, Battle-level 6-7
    origin: book
    dice: D66
    rows:
      - roll: 11
        title: Roll on the Battle-level 8 table
        do:
          - table: undead-monsters-8
      - roll: 12-13
        title: Necromancer, 2D6 Skeletons, 1D6 Mummies, 1D6 Tomb Guardians, 3 Carrion
        monsters:
          - {monster: necromancer}
          - {monster: skeleton, count: 2D6}
          - {monster: mummy, count: 1D6}
          - {monster: tomb-guardian, count: 1D6}
          - {monster: carrion, count: 3}
      - roll: 14-16
        title: Tomb King, 1D6 Mummies, 3 Carrion
        monsters:
          - {monster: tomb-king}
          - {monster: mummy, count: 1D6}
          - {monster: carrion, count: 3}
      - roll: 21
        title: Wight Lord, 1D6 Wights, 3 Carrion
        monsters:
          - {monster: wight-lord}
          - {monster: wight, count: 1D6}
          - {monster: carrion, count: 3}
      - roll: 22
        title: Vampire Count, 1D3+2 Wraiths, 2D6 Zombies
        monsters:
          - {monster: vampire-count}
          - {monster: wraith, count: 1D3+2}
          - {monster: zombie, count: 2D6}
      - roll: 23
        title: Vampire Count, 1D6+3 Skeleton Spearmen, 2D6 Ghouls
        monsters:
          - {monster: vampire-count}
          - {monster: skeleton-spearman, count: 1D6+3}
          - {monster: ghoul, count: 2D6}
      - roll: 24-31
        title: 1D3+2 Wraiths, 1D6 Carrion, 2D6 Skeletons (swords or bows), 2D6 Zombies
        monsters:
          - {monster: wraith, count: 1D3+2}
          - {monster: carrion, count: 1D6}
          - {monster: zombie, count: 2D6}
        do:
          - if: D6 >= 4
            then: [{spawn: skeleton-archer, count: 2D6}]
            else: [{spawn: skeleton, count: 2D6}]
      - roll: 32-34
        title: Necromancer, 2D6 Skeletons (swords or bows), 1D6+3 Zombies
        monsters:
          - {monster: necromancer}
          - {monster: zombie, count: 1D6+3}
        do:
          - if: D6 >= 4
            then: [{spawn: skeleton-archer, count: 2D6}]
            else: [{spawn: skeleton, count: 2D6}]
      - roll: 35-36
        title: Vampire Count, Wight Lord, 6 Wights
        monsters:
          - {monster: vampire-count}
          - {monster: wight-lord}
          - {monster: wight, count: 6}
      - roll: 41-42
        title: Vampire Count, 1D6+3 Skeleton Spearmen, 2D6 Ghouls
        monsters:
          - {monster: vampire-count}
          - {monster: skeleton-spearman, count: 1D6+3}
          - {monster: ghoul, count: 2D6}
      - roll: 43-45
        title: Vampire Lord, 2D6 Ghouls, 6 Mummies
        monsters:
          - {monster: vampire-lord}
          - {monster: ghoul, count: 2D6}
          - {monster: mummy, count: 6}
      - roll: 46-51
        title: Master Necromancer, 2D6 Zombies, 2D6 Skeletons (swords or bows), 2D6 Ghouls
        monsters:
          - {monster: master-necromancer}
          - {monster: zombie, count: 2D6}
          - {monster: ghoul, count: 2D6}
        do:
          - if: D6 >= 4
            then: [{spawn: skeleton-archer, count: 2D6}]
            else: [{spawn: skeleton, count: 2D6}]
      - roll: 52-54
        title: Vampire Lord, 2D6 Skeletons (swords or bows), 2D6 Ghouls, 1D6 Mummies
        monsters:
          - {monster: vampire-lord}
          - {monster: ghoul, count: 2D6}
          - {monster: mummy, count: 1D6}
        do:
          - if: D6 >= 4
            then: [{spawn: skeleton-archer, count: 2D6}]
            else: [{spawn: skeleton, count: 2D6}]
      - roll: 55-56
        title: Vampire Lord, 2D6 Skeletons (swords or bows), 6 Wights
        monsters:
          - {monster: vampire-lord}
          - {monster: wight, count: 6}
        do:
          - if: D6 >= 4
            then: [{spawn: skeleton-archer, count: 2D6}]
            else: [{spawn: skeleton, count: 2D6}]
      - roll: 61-62
        title: Necromancer Champion, 1D6 Carrion, 2D6 Ghouls, 1D6 Mummies
        monsters:
          - {monster: necromancer-champion}
          - {monster: carrion, count: 1D6}
          - {monster: ghoul, count: 2D6}
          - {monster: mummy, count: 1D6}
      - roll: 63-65
        title: Necromancer, 1D6 Wights, 1D6 Tomb Guardians, 1D6 Mummies
        monsters:
          - {monster: necromancer}
          - {monster: wight, count: 1D6}
          - {monster: tomb-guardian, count: 1D6}
          - {monster: mummy, count: 1D6}
      - roll: 66
        title: Roll on the Battle-level 8 table
        do:
          - table: undead-monsters-8

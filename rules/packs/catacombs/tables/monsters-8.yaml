# Rows below 43 are the book's. The rest are from a fan transcription.
tables:
  - id: undead-monsters-8
    title: Undead Monsters, Battle-level 8
    origin: book
    dice: D66
    rows:
      - roll: 11
        title: Roll on the Battle-level 9-10 table
        do:
          - table: undead-monsters-9-10
      - roll: 12-13
        title: Master Necromancer, 10 Skeletons (swords or bows), Tomb King, 1D3+2 Wights, 6 Tomb Guardians
        monsters:
          - {monster: master-necromancer}
          - {monster: tomb-king}
          - {monster: wight, count: 1D3+2}
          - {monster: tomb-guardian, count: 6}
        do:
          - if: D6 >= 4
            then: [{spawn: skeleton-archer, count: 10}]
            else: [{spawn: skeleton, count: 10}]
      - roll: 14-16
        title: Master Necromancer, Tomb King, 1D6 Mummies, Wight Lord, 3 Wights
        monsters:
          - {monster: master-necromancer}
          - {monster: tomb-king}
          - {monster: mummy, count: 1D6}
          - {monster: wight-lord}
          - {monster: wight, count: 3}
      - roll: 21
        title: Wight Lord, 3 Wights, 6 Carrion
        monsters:
          - {monster: wight-lord}
          - {monster: wight, count: 3}
          - {monster: carrion, count: 6}
      - roll: 22
        title: Zombie Dragon
        monsters:
          - {monster: zombie-dragon}
      - roll: 23
        title: Vampire Count, Necromancer, 2D6 Skeletons, 2D6 Zombies
        monsters:
          - {monster: vampire-count}
          - {monster: necromancer}
          - {monster: skeleton, count: 2D6}
          - {monster: zombie, count: 2D6}
      - roll: 24-31
        title: Zombie Dragon
        monsters:
          - {monster: zombie-dragon}
      - roll: 32-34
        title: Master Necromancer, Necromancer, Wight Lord, 2D6 Skeletons, 6 Wights
        monsters:
          - {monster: master-necromancer}
          - {monster: necromancer}
          - {monster: wight-lord}
          - {monster: skeleton, count: 2D6}
          - {monster: wight, count: 6}
      - roll: 35-41
        title: 2 Necromancer Champions, 10 Ghouls, 6 Tomb Guardians, 2D6 Skeleton Spearmen
        monsters:
          - {monster: necromancer-champion, count: 2}
          - {monster: ghoul, count: 10}
          - {monster: tomb-guardian, count: 6}
          - {monster: skeleton-spearman, count: 2D6}
      - roll: 42
        title: Vampire Lord, Master Necromancer, 6 Wights
        monsters:
          - {monster: vampire-lord}
          - {monster: master-necromancer}
          - {monster: wight, count: 6}
      - roll: 43-45
        title: Zombie Dragon
        monsters:
          - {monster: zombie-dragon}
      - roll: 46-51
        title: Vampire Count, Master Necromancer, 1D6 Mummies, Wight Lord, 1D6 Wights, 1D6 Carrion
        monsters:
          - {monster: vampire-count}
          - {monster: master-necromancer}
          - {monster: mummy, count: 1D6}
          - {monster: wight-lord}
          - {monster: wight, count: 1D6}
          - {monster: carrion, count: 1D6}
      - roll: 52-54
        title: Master Necromancer, Wight Lord, 1D6 Wights
        monsters:
          - {monster: master-necromancer}
          - {monster: wight-lord}
          - {monster: wight, count: 1D6}
      - roll: 55
        title: Vampire Lord Necromancer
        monsters:
          - {monster: vampire-lord-necromancer}
      - roll: 56-61
        title: 6 Carrion, 2D6 Ghouls, 1D6 Mummies
        monsters:
          - {monster: carrion, count: 6}
          - {monster: ghoul, count: 2D6}
          - {monster: mummy, count: 1D6}
      - roll: 62
        title: 2 Necromancer Champions, 1D6 Wights, 2D6 Skeletons, 1D6 Tomb Guardians
        monsters:
          - {monster: necromancer-champion, count: 2}
          - {monster: wight, count: 1D6}
          - {monster: skeleton, count: 2D6}
          - {monster: tomb-guardian, count: 1D6}
      - roll: 63-65
        title: 2 Master Necromancers, 1D6 Wights, 1D6 Tomb Guardians, 1D6 Mummies
        monsters:
          - {monster: master-necromancer, count: 2}
          - {monster: wight, count: 1D6}
          - {monster: tomb-guardian, count: 1D6}
          - {monster: mummy, count: 1D6}
      - roll: 66
        title: Roll on the Battle-level 9-10 table
        do:
          - table: undead-monsters-9-10

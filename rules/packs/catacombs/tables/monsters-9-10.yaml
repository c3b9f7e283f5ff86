# Rows below 41 are the book's. The rest are from a fan transcription.
tables:
  - id: undead-monsters-9-10
    title: Undead Monsters, Battle-level 9-10
    origin: book
    dice: D66
    rows:
      - roll: 11
        title: Roll twice
        do:
          - table: undead-monsters-9-10
          - table: undead-monsters-9-10
      - roll: 12
        title: Liche King
        monsters:
          - {monster: liche-king}
      - roll: 13
        title: Master Necromancer, 2D6 Skeletons, 1D6 Mummies, 2D6 Tomb Guardians
        monsters:
          - {monster: master-necromancer}
          - {monster: skeleton, count: 2D6}
          - {monster: mummy, count: 1D6}
          - {monster: tomb-guardian, count: 2D6}
      - roll: 14-16
        title: 1D3 Tomb Kings, 1D6 Mummies
        monsters:
          - {monster: tomb-king, count: 1D3}
          - {monster: mummy, count: 1D6}
      - roll: 21
        title: Liche, Wight Lord, 6 Wights, 6 Carrion
        monsters:
          - {monster: liche}
          - {monster: wight-lord}
          - {monster: wight, count: 6}
          - {monster: carrion, count: 6}
      - roll: 22
        title: Zombie Dragon
        monsters:
          - {monster: zombie-dragon}
      - roll: 23
        title: Vampire Count, Necromancer, 2D6 Skeletons, 1D6+3 Zombies
        monsters:
          - {monster: vampire-count}
          - {monster: necromancer}
          - {monster: skeleton, count: 2D6}
          - {monster: zombie, count: 1D6+3}
      - roll: 24-31
        title: Liche, Zombie Dragon
        monsters:
          - {monster: liche}
          - {monster: zombie-dragon}
      - roll: 32-33
        title: Master Necromancer, 2 Wight Lords, 2D6 Skeletons, 6 Tomb Guardians, 1D6 Wights
        monsters:
          - {monster: master-necromancer}
          - {monster: wight-lord, count: 2}
          - {monster: skeleton, count: 2D6}
          - {monster: tomb-guardian, count: 6}
          - {monster: wight, count: 1D6}
      - roll: 34
        title: Vampire Lord, Vampire Count, 2D6 Skeletons
        monsters:
          - {monster: vampire-lord}
          - {monster: vampire-count}
          - {monster: skeleton, count: 2D6}
      - roll: 35-36
        title: Wight Lord, Zombie Dragon
        monsters:
          - {monster: wight-lord}
          - {monster: zombie-dragon}
      - roll: 41-42
        title: Liche, Vampire Lord, 1D6 Wraiths
        monsters:
          - {monster: liche}
          - {monster: vampire-lord}
          - {monster: wraith, count: 1D6}
      - roll: 43-45
        title: Vampire Count, 6 Wraiths
        monsters:
          - {monster: vampire-count}
          - {monster: wraith, count: 6}
      - roll: 46-51
        title: Necromancer Lord riding a Manticore
        do:
          - {spawn: manticore, as: mounts}
          - {spawn: necromancer-lord, as: riders}
          - {give: rider, to: riders, value: first(mounts), quiet: true}
          - {engage: riders, with: first(mounts).opponent}
      - roll: 52-54
        title: Vampire Lord Necromancer, 1D3 Wight Lords, 1D6 Wights, 2D6 Skeletons, 1D6 Tomb Guardians
        monsters:
          - {monster: vampire-lord-necromancer}
          - {monster: wight-lord, count: 1D3}
          - {monster: wight, count: 1D6}
          - {monster: skeleton, count: 2D6}
          - {monster: tomb-guardian, count: 1D6}
      - roll: 55
        title: Necromancer Lord, 1D3 Wight Lords, 1D3 Tomb Guardians, 1D6 Mummies
        monsters:
          - {monster: necromancer-lord}
          - {monster: wight-lord, count: 1D3}
          - {monster: tomb-guardian, count: 1D3}
          - {monster: mummy, count: 1D6}
      - roll: 56-61
        title: 1D3 Wight Lords, 1D6 Tomb Guardians, 1D6 Carrion, 2D6 Ghouls, 1D6 Mummies
        monsters:
          - {monster: wight-lord, count: 1D3}
          - {monster: tomb-guardian, count: 1D6}
          - {monster: carrion, count: 1D6}
          - {monster: ghoul, count: 2D6}
          - {monster: mummy, count: 1D6}
      - roll: 62
        title: Necromancer Lord, 2 Wight Lords, 1D6 Wights, 2D6 Skeletons, 1D6 Tomb Guardians
        monsters:
          - {monster: necromancer-lord}
          - {monster: wight-lord, count: 2}
          - {monster: wight, count: 1D6}
          - {monster: skeleton, count: 2D6}
          - {monster: tomb-guardian, count: 1D6}
      - roll: 63-64
        title: Master Necromancer, 1D6 Wights, 1D6 Tomb Guardians, 1D6 Mummies
        monsters:
          - {monster: master-necromancer}
          - {monster: wight, count: 1D6}
          - {monster: tomb-guardian, count: 1D6}
          - {monster: mummy, count: 1D6}
      - roll: 65
        title: Liche King
        monsters:
          - {monster: liche-king}
      - roll: 66
        title: Roll twice
        do:
          - table: undead-monsters-9-10
          - table: undead-monsters-9-10

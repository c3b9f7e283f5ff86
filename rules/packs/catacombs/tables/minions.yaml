tables:
  - id: undead-minions
    title: Undead Minions
    origin: book
    tags: [monster-table]
    rows:
      - {roll: 1, title: Tomb Guardian, monsters: [{monster: tomb-guardian-basic}]}
      - {roll: 2-3, title: 1D6 Skeleton Spearmen, monsters: [{monster: skeleton-spearman, count: 1D6}]}
      - {roll: 4, title: 1D6 Zombies, monsters: [{monster: zombie, count: 1D6}]}
      - {roll: 5, title: 1D6 Ghouls, monsters: [{monster: ghoul, count: 1D6}]}
      - {roll: 6, title: 1D6 Skeletons, monsters: [{monster: skeleton, count: 1D6}]}

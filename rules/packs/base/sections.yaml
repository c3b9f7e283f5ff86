# A location or card with the tag `own-scenery` is drawn without these torches.
sections:
  - id: passageway
    title: Passageway
    origin: community
    squares: [oo, "##", "##", "##", "##", oo]
    props:
      - {icon: torch, x: 0.1, y: 5, size: 0.6, colour: orange, light: 2.2, if: not place is 'own-scenery'}
      - {icon: torch, x: 1.9, y: 1, size: 0.6, colour: orange, light: 2.2, if: not place is 'own-scenery'}

  - id: stairway
    title: Stairway
    origin: community
    squares: [oo, "##", "##", "##", "##", oo]
    heights: ["00", "11", "22", "33", "44", "55"]
    props:
      - {icon: torch, x: 1.9, y: 5, size: 0.6, colour: orange, light: 2.2, if: not place is 'own-scenery'}
      - {icon: torch, x: 0.1, y: 2, size: 0.6, colour: orange, light: 2.2, if: not place is 'own-scenery'}

  - id: corner
    title: Corner
    origin: community
    squares: ["###o", "###o", "##..", "oo.."]
    props:
      - {icon: torch, x: 0.2, y: 0.2, size: 0.6, colour: orange, light: 2.8, if: not place is 'own-scenery'}

  - id: t-junction
    title: T-Junction
    origin: community
    squares: ["o####o", "o####o", "..##..", "..oo.."]
    props:
      - {icon: torch, x: 2, y: 0.1, size: 0.6, colour: orange, light: 2.2, if: not place is 'own-scenery'}
      - {icon: torch, x: 4, y: 0.1, size: 0.6, colour: orange, light: 2.2, if: not place is 'own-scenery'}

  - id: dungeon-room
    title: Dungeon room
    origin: community
    squares: ["#oo#", oooo, oooo, "#oo#"]
    props:
      - {icon: torch, x: 0.2, y: 0.2, size: 0.6, colour: orange, light: 2.6, if: not place is 'own-scenery'}
      - {icon: torch, x: 3.8, y: 3.8, size: 0.6, colour: orange, light: 2.6, if: not place is 'own-scenery'}

  - id: objective-room
    title: Objective room
    origin: community
    squares: ["#oo#", "####", "####", "####", "####", "####", "####", "#oo#"]
    props:
      - {icon: torch, x: 0.1, y: 6, size: 0.6, colour: orange, light: 2.2, if: not place is 'own-scenery'}
      - {icon: torch, x: 3.9, y: 6, size: 0.6, colour: orange, light: 2.2, if: not place is 'own-scenery'}
      - {icon: torch, x: 0.1, y: 2, size: 0.6, colour: orange, light: 2.2, if: not place is 'own-scenery'}
      - {icon: torch, x: 3.9, y: 2, size: 0.6, colour: orange, light: 2.2, if: not place is 'own-scenery'}

  - id: four-squares
    title: Four squares
    squares: [oo, oo]
    props:
      - {icon: torch, x: 0.15, y: 0.15, size: 0.6, colour: orange, light: 1.6, if: not place is 'own-scenery'}

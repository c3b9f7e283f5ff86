sections:
  - id: hall-of-death-section
    title: Hall of Death
    origin: community
    squares: [.oo., "o##.", "o##o", ".##o", .oo.]
    props:
      - {icon: triple-skulls, x: 1.2, y: 4.1, size: 0.6}
      - {icon: triple-skulls, x: 2.75, y: 0.9, size: 0.6}
      - {icon: crossed-bones, x: 0.7, y: 2.75, size: 0.45}
      - {icon: broken-skull, x: 3.3, y: 2.25, size: 0.45}
      - {icon: candle-skull, x: 1.3, y: 0.8, size: 0.6, light: 2.2}

  - id: chasm-of-despair
    title: Chasm of Despair
    origin: community
    squares: [oo, "#~", "#~", "#~", "#~", oo]
    props:
      - {icon: dread-skull, x: 1.75, y: 5.15, size: 0.42, light: 1.6, if: not place is 'own-scenery'}
      - {icon: dread-skull, x: 1.75, y: 0.85, size: 0.42, light: 1.6, if: not place is 'own-scenery'}

  - id: flames-of-khazla-section
    title: Flames of Khazla
    origin: book
    squares: [oo, oo]
    props:
      - {icon: flame, x: 1.35, y: 1.73, size: 0.4, colour: green, light: 1.4}
      - {icon: flame, x: 1.35, y: 1.25, size: 0.4, colour: violet, light: 1.5}
      - {icon: fire-bowl, x: 1.5, y: 1.5, size: 0.85, colour: rose, light: 1.2, solid: true}

  - id: throne-room
    title: Throne Room
    origin: community
    squares: [".###.", "#####", "#####", "#####", "#####", "#####", "#####", .ooo.]
    heights: [".888.", "46664", "44444", "44444", "42224", "41114", "40004", ".000."]
    props:
      - {icon: stone-throne, x: 2.5, y: 0.5, size: 0.95, colour: black}
      - {icon: candle-skull, x: 1.4, y: 0.4, size: 0.6, colour: red, light: 1}
      - {icon: candle-skull, x: 3.6, y: 0.4, size: 0.6, colour: red, light: 1}
      - {icon: fire-bowl, x: 0.5, y: 1.5, size: 0.75, colour: orange, light: 1.8, solid: true}
      - {icon: fire-bowl, x: 4.5, y: 1.5, size: 0.75, colour: orange, light: 1.8, solid: true}
      - {icon: ionic-column, x: 1, y: 6.9, size: 0.5, colour: grey}
      - {icon: ionic-column, x: 4, y: 6.9, size: 0.5, colour: grey}
      - {icon: ionic-column, x: 1, y: 4, size: 0.5, colour: grey}
      - {icon: ionic-column, x: 4, y: 4, size: 0.5, colour: grey}

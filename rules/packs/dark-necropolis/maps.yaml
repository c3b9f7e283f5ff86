maps:
  - id: lead-in-map
    title: Map of the Road to Khemri
    deep: lead-in
    note: Not to scale.
    places:
      - {location: drunken-halfling, x: 1, y: 1}
      - {location: cripple-peak, x: 28, y: 0}
      - {location: sylvania, x: 15, y: 5}
      - {location: karaz-a-karak, x: 26, y: 11}
      - {location: barak-varr, x: 6, y: 12}
      - {location: marshes-of-madness, x: 17, y: 18}
      - {location: khemri, x: 27, y: 26}
    seas:
      - >-
        -80,0 -14.8,6 -12.2,8 -10,8.8 -8,8.2 -6.5,8.8 -5.5,10.2 -4.2,10.8 -2.8,10.2 -1.2,10.5
        0.2,11.5 1.5,11.8 2.5,11.6 3.6,11.7 4.9,12.2 5.1,12.7 4,13.3 2.9,13.7 1.6,13.9 1.1,14.8
        1.4,16.2 2.4,17.1 4.1,17.4 4.9,18.1 4.6,19.4 5.1,20.5 6.4,21.5 6.9,22.5 6.6,23.5 7.4,24.2
        9.1,24.8 10.2,25.6 10.8,26.9 11.8,27.8 13.2,28.2 13.8,29.4 13.2,31.1 14,33 16,35 20,90
        -80,90
      - >-
        32.5,3.6 33.5,2.8 34.8,2.7 36.2,3.2 37.5,3.2 38.5,2.8 39.2,3.4 39.8,5.1 39.1,6.1 37.4,6.4
        36.1,7 35.4,8 34.2,8.1 32.8,7.4 32,6.2 32,4.8
    props:
      - {icon: peaks, x: 25, y: 3.9, size: 1.8}
      - {icon: peaks, x: -1.4, y: 5.2, size: 1.8}
      - {icon: peaks, x: 34, y: -0.6, size: 2}
      - {icon: peaks, x: 23.6, y: 15.6, size: 1.6}
      - {icon: peaks, x: 24.4, y: -1.3, size: 3}
      - {icon: peaks, x: 31.4, y: -1, size: 3.2}
      - {icon: peaks, x: 23, y: 4.9, size: 3}
      - {icon: peaks, x: 26.5, y: 6, size: 3.6}
      - {icon: peaks, x: 29.6, y: 6.6, size: 3}
      - {icon: peaks, x: 29.8, y: 10.4, size: 3.4}
      - {icon: peaks, x: 33, y: 11.6, size: 3}
      - {icon: peaks, x: 32.4, y: 15.4, size: 3.2}
      - {icon: peaks, x: 28.6, y: 16.6, size: 3.6}
      - {icon: peaks, x: 25.4, y: 17, size: 2.6}
      - {icon: peaks, x: 31.4, y: 19, size: 2.8}
      - {icon: peaks, x: -3, y: 6.6, size: 3}
      - {icon: peaks, x: 0.4, y: 7.6, size: 3.4}
      - {icon: peaks, x: 3.6, y: 8.6, size: 2.6}
      - {icon: peaks, x: 9, y: 17.6, size: 2.6}
      - {icon: peaks, x: 7.6, y: 19.4, size: 2.2}
      - {icon: forest, x: -2.6, y: -0.6, size: 2.6}
      - {icon: forest, x: 5, y: -1.2, size: 2.4}
      - {icon: forest, x: 8, y: -0.8, size: 2.6}
      - {icon: forest, x: 11.5, y: -1.2, size: 2.2}
      - {icon: forest, x: 6.4, y: 6.4, size: 2.4}
      - {icon: forest, x: 9, y: 6.4, size: 2}
      - {icon: dead-wood, x: 15, y: 2.4, size: 1.8}
      - {icon: dead-wood, x: 18, y: 2.4, size: 1.6}
      - {icon: dead-wood, x: 20, y: 6.2, size: 1.8}
      - {icon: pine-tree, x: 12.6, y: 10.6, size: 1.7}
      - {icon: pine-tree, x: 14.2, y: 10.2, size: 2}
      - {icon: pine-tree, x: 17.5, y: 10.3, size: 1.8}
      - {icon: pine-tree, x: 19, y: 10.6, size: 1.4}
      - {icon: castle-ruins, x: 17, y: 14.6, size: 2}
      - {icon: swamp, x: 13, y: 18.8, size: 1.8}
      - {icon: swamp, x: 21.5, y: 18.6, size: 1.9}
      - {icon: swamp, x: 14, y: 23, size: 2}
      - {icon: reed, x: 11.4, y: 22.6, size: 1.4}
      - {icon: reed, x: 17, y: 23, size: 1.6}
      - {icon: reed, x: 19.4, y: 23.2, size: 1.3}
      - {icon: oasis, x: 18, y: 27.4, size: 2.6}
      - {icon: camel, x: 22, y: 27.2, size: 2}
      - {icon: egyptian-sphinx, x: 32.6, y: 27.8, size: 2.4}
      - {icon: egyptian-pyramids, x: 31.4, y: 24, size: 3.2}
      - {icon: vulture, x: 27.6, y: 22.4, size: 1.8}
      - {icon: galleon, x: -1.8, y: 15.4, size: 2.6}
      - {icon: sea-serpent, x: 5.5, y: 26.6, size: 2.8}
      - {icon: spikes-full, x: -1, y: 24.6, size: 6}
      - {icon: waves, x: 1.8, y: 19.8, size: 1.4}
      - {icon: waves, x: 9.6, y: 28.6, size: 1.4}
      - {icon: waves, x: -3, y: 19.4, size: 1.4}

  - id: deep-1-map
    title: Map of Deep One
    deep: deep-1
    note: &reconstruction This layout is a reconstruction.
    places:
      - {location: steps-down, section: stairway, x: 11, y: 19}
      - {location: pit-cells, x: 16, y: 23}
      - {location: hall-of-death, section: hall-of-death-section, x: 10, y: 14}
      - {location: corridor-of-dread, section: passageway, x: 4, y: 15, turn: 270}
      - {location: treasure-chamber, section: dungeon-room, x: 0, y: 14, turn: 270}
      - {location: candlelit-corridor, section: passageway, x: 14, y: 16, turn: 90}
      - {location: cell-corner, section: corner, x: 20, y: 16, turn: 90}
      - {location: alcove, section: four-squares, x: 22, y: 14}
      - {location: prisoners-cell, section: dungeon-room, x: 21, y: 20, turn: 180}
      - {location: torchlit-stairs, section: four-squares, x: 22, y: 12}
      - {location: glyph-corridor, section: passageway, x: 11, y: 8}
      - {location: tomb-of-bnakkar, section: plinth-room-section, x: 10, y: 0}
      - {location: fighting-pit, section: pit-room-section, x: 21, y: 4}
      - {location: zombie-cave, x: 27, y: 8}

  - id: deep-2-map
    title: Map of Deep Two
    deep: deep-2
    note: *reconstruction
    places:
      - {location: sooty-corridor, section: passageway, x: 1, y: 20, turn: 90}
      - {location: flames-of-khazla, section: flames-of-khazla-section, x: 7, y: 20}
      - {location: sloping-corridor, section: passageway, x: 7, y: 14}
      - {location: lower-dragon-stair, section: corner, x: 5, y: 10, turn: 90}
      - {location: upper-dragon-stair, section: corner, x: 1, y: 8, turn: 270}
      - {location: temple-of-the-dragon, section: objective-room, x: 0, y: 0}
      - {location: ascension-chamber, section: dungeon-room, x: 9, y: 15, turn: 90}

  - id: deep-3-map
    title: Map of Deep Three
    deep: deep-3
    note: *reconstruction
    places:
      - {location: ascension-chamber, section: dungeon-room, x: 0, y: 4, turn: 90}
      - {location: luthors-guard-room, section: dungeon-room, x: 4, y: 4, turn: 90}
      - {location: outer-lair, section: dungeon-room, x: 8, y: 4, turn: 90}
      - {location: inner-lair, section: dungeon-room, x: 8, y: 0}

  - id: deep-4-map
    title: Map of Deep Four
    deep: deep-4
    note: *reconstruction
    places:
      - {location: ascension-chamber, section: dungeon-room, x: 0, y: 0, turn: 90}
      - {location: bridge-of-doom, section: chasm-of-despair, x: 4, y: 1, turn: 90}
      - {location: temple-of-the-sun, section: dungeon-room, x: 10, y: 0, turn: 90}

  - id: deep-5-map
    title: Map of Deep Five
    deep: deep-5
    note: *reconstruction
    illusion:
      if: inverted
      mirrored: [mirrored-corridor, fountain-of-immortality, temple-of-the-dead, last-corridor]
    places:
      - {location: vault-stair, section: passageway, x: 8, y: 21}
      - {location: mirrored-corridor, section: passageway, x: 8, y: 15}
      - {location: first-webbed-turn, section: corner, x: 8, y: 11}
      - {location: second-webbed-turn, section: corner, x: 12, y: 9, turn: 180}
      - {location: webbed-junction, section: t-junction, x: 12, y: 5}
      - {location: spiders-lair, section: dungeon-room, x: 8, y: 4, turn: 270}
      - {location: ascension-chamber, section: dungeon-room, x: 18, y: 4, if: lift_deep == 5}
      - {location: empty-shaft, section: dungeon-room, x: 18, y: 4, turn: 90, if: lift_deep != 5}
      - {location: fountain-of-immortality, section: objective-room, x: 10, y: 16, turn: 90}
      - {location: temple-of-the-dead, section: plinth-room-section, x: 0, y: 16, turn: 270}
      - {location: last-corridor, section: passageway, x: 18, y: 17, turn: 90}
      - {location: bridge-of-death, section: chasm-of-despair, x: 24, y: 17, turn: 90}
      - {location: dread-kings-tomb, section: throne-room, x: 30, y: 16, turn: 90}
      - {location: first-guard-room, section: dungeon-room, x: 18, y: 0}
      - {location: second-guard-room, section: dungeon-room, x: 18, y: 8, turn: 180}

sections:
  - {id: maze-passage-section, title: Maze passage, squares: [oo, "##", "##", "##", "##", "##", "##", oo]}

maps:
  - id: maze-map
    title: Map of the Maze
    deep: maze-deep
    note: North is at the top. A door that is drawn as secret is a wall, unless a roll puts a door there.
    places:
      - {location: maze-north-west, section: four-squares, x: 0, y: 0}
      - {location: maze-north, section: four-squares, x: 10, y: 0}
      - {location: maze-north-east, section: four-squares, x: 20, y: 0}
      - {location: maze-west, section: four-squares, x: 0, y: 10}
      - {location: maze-centre, section: four-squares, x: 10, y: 10}
      - {location: maze-east, section: four-squares, x: 20, y: 10}
      - {location: maze-south-west, section: four-squares, x: 0, y: 20}
      - {location: maze-south, section: four-squares, x: 10, y: 20}
      - {location: maze-south-east, section: four-squares, x: 20, y: 20}
      - {location: maze-north-passage, section: maze-passage-section, x: 10, y: 2}
      - {location: maze-east-passage, section: maze-passage-section, x: 12, y: 10, turn: 90}
      - {location: maze-south-passage, section: maze-passage-section, x: 10, y: 12}
      - {location: maze-west-passage, section: maze-passage-section, x: 2, y: 10, turn: 90}
      - {location: maze-north-gallery-west, section: maze-passage-section, x: 2, y: 0, turn: 90}
      - {location: maze-north-gallery-east, section: maze-passage-section, x: 12, y: 0, turn: 90}
      - {location: maze-east-gallery-north, section: maze-passage-section, x: 20, y: 2}
      - {location: maze-east-gallery-south, section: maze-passage-section, x: 20, y: 12}
      - {location: maze-south-gallery-east, section: maze-passage-section, x: 12, y: 20, turn: 90}
      - {location: maze-south-gallery-west, section: maze-passage-section, x: 2, y: 20, turn: 90}
      - {location: maze-west-gallery-south, section: maze-passage-section, x: 0, y: 12}
      - {location: maze-west-gallery-north, section: maze-passage-section, x: 0, y: 2}
      - {location: maze-room-1, section: dungeon-room, x: 2, y: 2}
      - {location: maze-room-2, section: dungeon-room, x: 6, y: 2}
      - {location: maze-room-3, section: dungeon-room, x: 12, y: 2}
      - {location: maze-room-4, section: dungeon-room, x: 16, y: 2}
      - {location: maze-room-5, section: dungeon-room, x: 2, y: 6}
      - {location: maze-room-6, section: dungeon-room, x: 6, y: 6}
      - {location: maze-room-7, section: dungeon-room, x: 12, y: 6}
      - {location: maze-room-8, section: dungeon-room, x: 16, y: 6}
      - {location: maze-room-9, section: dungeon-room, x: 2, y: 12}
      - {location: maze-room-10, section: dungeon-room, x: 6, y: 12}
      - {location: maze-room-11, section: dungeon-room, x: 12, y: 12}
      - {location: maze-room-12, section: dungeon-room, x: 16, y: 12}
      - {location: maze-room-13, section: dungeon-room, x: 2, y: 16}
      - {location: maze-room-14, section: dungeon-room, x: 6, y: 16}
      - {location: maze-room-15, section: dungeon-room, x: 12, y: 16}
      - {location: maze-room-16, section: dungeon-room, x: 16, y: 16}

locations:
  - id: maze-north-passage
    number: "P1"
    title: North Passage
    public_title: the north passage
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: &passage The passage runs dead straight, and every yard of it looks like the last.
    exits:
      - {to: maze-north, label: North, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-3, label: East door at the north end, secret: true}
      - {to: maze-room-7, label: East door at the south end, secret: true}
      - {to: maze-centre, label: South, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-2, label: West door at the north end, secret: true}
      - {to: maze-room-6, label: West door at the south end, secret: true}

  - id: maze-east-passage
    number: "P2"
    title: East Passage
    public_title: the east passage
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: *passage
    exits:
      - {to: maze-room-7, label: North door at the west end, secret: true}
      - {to: maze-room-8, label: North door at the east end, secret: true}
      - {to: maze-east, label: East, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-11, label: South door at the west end, secret: true}
      - {to: maze-room-12, label: South door at the east end, secret: true}
      - {to: maze-centre, label: West, locked: true, shut: blocked by fallen stone}

  - id: maze-south-passage
    number: "P3"
    title: South Passage
    public_title: the south passage
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: *passage
    exits:
      - {to: maze-centre, label: North, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-11, label: East door at the north end, secret: true}
      - {to: maze-room-15, label: East door at the south end, secret: true}
      - {to: maze-south, label: South, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-10, label: West door at the north end, secret: true}
      - {to: maze-room-14, label: West door at the south end, secret: true}

  - id: maze-west-passage
    number: "P4"
    title: West Passage
    public_title: the west passage
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: *passage
    exits:
      - {to: maze-room-5, label: North door at the west end, secret: true}
      - {to: maze-room-6, label: North door at the east end, secret: true}
      - {to: maze-centre, label: East, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-9, label: South door at the west end, secret: true}
      - {to: maze-room-10, label: South door at the east end, secret: true}
      - {to: maze-west, label: West, locked: true, shut: blocked by fallen stone}

  - id: maze-north-gallery-west
    number: "P5"
    title: North Gallery, west half
    public_title: the west half of the north gallery
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: &gallery One wall is living rock. This must be the edge of the maze.
    exits:
      - {to: maze-north, label: East, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-1, label: South door at the west end, secret: true}
      - {to: maze-room-2, label: South door at the east end, secret: true}
      - {to: maze-north-west, label: West, locked: true, shut: blocked by fallen stone}

  - id: maze-north-gallery-east
    number: "P6"
    title: North Gallery, east half
    public_title: the east half of the north gallery
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: *gallery
    exits:
      - {to: maze-north-east, label: East, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-3, label: South door at the west end, secret: true}
      - {to: maze-room-4, label: South door at the east end, secret: true}
      - {to: maze-north, label: West, locked: true, shut: blocked by fallen stone}

  - id: maze-east-gallery-north
    number: "P7"
    title: East Gallery, north half
    public_title: the north half of the east gallery
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: *gallery
    exits:
      - {to: maze-north-east, label: North, locked: true, shut: blocked by fallen stone}
      - {to: maze-east, label: South, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-4, label: West door at the north end, secret: true}
      - {to: maze-room-8, label: West door at the south end, secret: true}

  - id: maze-east-gallery-south
    number: "P8"
    title: East Gallery, south half
    public_title: the south half of the east gallery
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: *gallery
    exits:
      - {to: maze-east, label: North, locked: true, shut: blocked by fallen stone}
      - {to: maze-south-east, label: South, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-12, label: West door at the north end, secret: true}
      - {to: maze-room-16, label: West door at the south end, secret: true}

  - id: maze-south-gallery-east
    number: "P9"
    title: South Gallery, east half
    public_title: the east half of the south gallery
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: *gallery
    exits:
      - {to: maze-room-15, label: North door at the west end, secret: true}
      - {to: maze-room-16, label: North door at the east end, secret: true}
      - {to: maze-south-east, label: East, locked: true, shut: blocked by fallen stone}
      - {to: maze-south, label: West, locked: true, shut: blocked by fallen stone}

  - id: maze-south-gallery-west
    number: "P10"
    title: South Gallery, west half
    public_title: the west half of the south gallery
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: *gallery
    exits:
      - {to: maze-room-13, label: North door at the west end, secret: true}
      - {to: maze-room-14, label: North door at the east end, secret: true}
      - {to: maze-south, label: East, locked: true, shut: blocked by fallen stone}
      - {to: maze-south-west, label: West, locked: true, shut: blocked by fallen stone}

  - id: maze-west-gallery-south
    number: "P11"
    title: West Gallery, south half
    public_title: the south half of the west gallery
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: *gallery
    exits:
      - {to: maze-west, label: North, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-9, label: East door at the north end, secret: true}
      - {to: maze-room-13, label: East door at the south end, secret: true}
      - {to: maze-south-west, label: South, locked: true, shut: blocked by fallen stone}

  - id: maze-west-gallery-north
    number: "P12"
    title: West Gallery, north half
    public_title: the north half of the west gallery
    deep: maze-deep
    tags: [maze-passage, maze-board, in-maze]
    section: Maze passage
    read_aloud: *gallery
    exits:
      - {to: maze-north-west, label: North, locked: true, shut: blocked by fallen stone}
      - {to: maze-room-1, label: East door at the north end, secret: true}
      - {to: maze-room-5, label: East door at the south end, secret: true}
      - {to: maze-west, label: South, locked: true, shut: blocked by fallen stone}

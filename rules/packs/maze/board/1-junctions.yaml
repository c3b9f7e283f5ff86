locations:
  - id: maze-north-west
    number: "J1"
    title: North-west Corner
    public_title: the north-west corner
    deep: maze-deep
    tags: [maze-junction, maze-board, in-maze]
    section: Four squares
    read_aloud: &corner The gallery turns a corner, worn smooth by hands feeling their way.
    exits:
      - {to: maze-north-gallery-west, label: East}
      - {to: maze-west-gallery-north, label: South}

  - id: maze-north
    number: "J2"
    title: North Junction
    public_title: the north junction
    deep: maze-deep
    tags: [maze-junction, maze-board, in-maze]
    section: Four squares
    read_aloud: &junction Three ways meet here. Whatever sign once told them apart has been chiselled off.
    exits:
      - {to: maze-north-gallery-east, label: East}
      - {to: maze-north-passage, label: South}
      - {to: maze-north-gallery-west, label: West}

  - id: maze-north-east
    number: "J3"
    title: North-east Corner
    public_title: the north-east corner
    deep: maze-deep
    tags: [maze-junction, maze-board, in-maze]
    section: Four squares
    read_aloud: *corner
    exits:
      - {to: maze-east-gallery-north, label: South}
      - {to: maze-north-gallery-east, label: West}

  - id: maze-west
    number: "J4"
    title: West Junction
    public_title: the west junction
    deep: maze-deep
    tags: [maze-junction, maze-board, in-maze]
    section: Four squares
    read_aloud: *junction
    exits:
      - {to: maze-west-gallery-north, label: North}
      - {to: maze-west-passage, label: East}
      - {to: maze-west-gallery-south, label: South}

  - id: maze-centre
    number: "J5"
    title: Foot of the Stair
    public_title: the foot of the stair
    deep: maze-deep
    tags: [maze-junction, maze-board, in-maze]
    section: Four squares
    read_aloud: The last step leaves you at a crossing. Four passages lead off, as alike as four nails.
    exits:
      - {to: maze-north-passage, label: North}
      - {to: maze-east-passage, label: East}
      - {to: maze-south-passage, label: South}
      - {to: maze-west-passage, label: West}
      - {to: maze-stair, label: Up the stair}

  - id: maze-east
    number: "J6"
    title: East Junction
    public_title: the east junction
    deep: maze-deep
    tags: [maze-junction, maze-board, in-maze]
    section: Four squares
    read_aloud: *junction
    exits:
      - {to: maze-east-gallery-north, label: North}
      - {to: maze-east-gallery-south, label: South}
      - {to: maze-east-passage, label: West}

  - id: maze-south-west
    number: "J7"
    title: South-west Corner
    public_title: the south-west corner
    deep: maze-deep
    tags: [maze-junction, maze-board, in-maze]
    section: Four squares
    read_aloud: *corner
    exits:
      - {to: maze-west-gallery-south, label: North}
      - {to: maze-south-gallery-west, label: East}

  - id: maze-south
    number: "J8"
    title: South Junction
    public_title: the south junction
    deep: maze-deep
    tags: [maze-junction, maze-board, in-maze]
    section: Four squares
    read_aloud: *junction
    exits:
      - {to: maze-south-passage, label: North}
      - {to: maze-south-gallery-east, label: East}
      - {to: maze-south-gallery-west, label: West}

  - id: maze-south-east
    number: "J9"
    title: South-east Corner
    public_title: the south-east corner
    deep: maze-deep
    tags: [maze-junction, maze-board, in-maze]
    section: Four squares
    read_aloud: *corner
    exits:
      - {to: maze-east-gallery-south, label: North}
      - {to: maze-south-gallery-east, label: West}

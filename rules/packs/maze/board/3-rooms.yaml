locations:
  - id: maze-room-1
    number: "1"
    title: Chalked Room
    public_title: a room covered in chalk marks
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze, own-scenery]
    section: Dungeon room
    props:
      - {icon: plain-arrow, x: 0.5, y: 0.5, size: 0.6}
      - {icon: return-arrow, x: 3.5, y: 3.5, size: 0.6}
    read_aloud: Arrows have been chalked on every wall, by many hands. No two of them agree.
    looks: &stairs [{if: place.maze_stairs, gm_notes: The stairs out of the maze are in this room.}]
    exits:
      - {to: maze-north-gallery-west, label: North door, secret: true}
      - {to: maze-room-2, label: East door, secret: true}
      - {to: maze-room-5, label: South door, secret: true}
      - {to: maze-west-gallery-north, label: West door, secret: true}

  - id: maze-room-2
    number: "2"
    title: Dripping Room
    public_title: a dripping room
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze]
    section: Dungeon room
    props:
      - {icon: droplet-splash, x: 2.5, y: 1.5, size: 0.7, colour: blue}
    read_aloud: Water falls from the roof a drop at a time, and has worn a cup in the floor.
    looks: *stairs
    exits:
      - {to: maze-north-gallery-west, label: North door, secret: true}
      - {to: maze-north-passage, label: East door, secret: true}
      - {to: maze-room-6, label: South door, secret: true}
      - {to: maze-room-1, label: West door, secret: true}

  - id: maze-room-3
    number: "3"
    title: Urn Store
    public_title: a room full of urns
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze, own-scenery]
    section: Dungeon room
    props:
      - {icon: amphora, x: 0.5, y: 0.5, colour: orange}
      - {icon: amphora, x: 3.5, y: 0.5, colour: orange}
      - {icon: amphora, x: 3.5, y: 3.5, colour: orange}
    read_aloud: Clay urns stand in rows. Each has been opened, and each lid put back upside down.
    looks: *stairs
    exits:
      - {to: maze-north-gallery-east, label: North door, secret: true}
      - {to: maze-room-4, label: East door, secret: true}
      - {to: maze-room-7, label: South door, secret: true}
      - {to: maze-north-passage, label: West door, secret: true}

  - id: maze-room-4
    number: "4"
    title: Sooty Room
    public_title: a sooty room
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze]
    section: Dungeon room
    floor: basalt
    props:
      - {icon: campfire, x: 3.5, y: 0.5, colour: grey}
      - {icon: cracked-shield, x: 0.5, y: 3.5, size: 0.6, colour: grey}
    read_aloud: Somebody camped here long enough to burn a shield, a spear shaft and both his boots.
    looks: *stairs
    exits:
      - {to: maze-north-gallery-east, label: North door, secret: true}
      - {to: maze-east-gallery-north, label: East door, secret: true}
      - {to: maze-room-8, label: South door, secret: true}
      - {to: maze-room-3, label: West door, secret: true}

  - id: maze-room-5
    number: "5"
    title: Pillared Room
    public_title: a room with one pillar
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze]
    section: Dungeon room
    props:
      - {icon: ionic-column, x: 2.5, y: 1.5, size: 0.95, solid: true}
    read_aloud: A single pillar holds up the roof. A path has been trodden round and round it.
    looks: *stairs
    exits:
      - {to: maze-room-1, label: North door, secret: true}
      - {to: maze-room-6, label: East door, secret: true}
      - {to: maze-west-passage, label: South door, secret: true}
      - {to: maze-west-gallery-north, label: West door, secret: true}

  - id: maze-room-6
    number: "6"
    title: Tiled Room
    public_title: a tiled room
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze]
    section: Dungeon room
    floor: marble
    props:
      - {icon: maze, x: 2, y: 2, size: 2.4, colour: teal}
    read_aloud: The floor is a mosaic of a maze. You study it hopefully, but it is not this one.
    looks: *stairs
    exits:
      - {to: maze-room-2, label: North door, secret: true}
      - {to: maze-north-passage, label: East door, secret: true}
      - {to: maze-west-passage, label: South door, secret: true}
      - {to: maze-room-5, label: West door, secret: true}

  - id: maze-room-7
    number: "7"
    title: Cobwebbed Room
    public_title: a cobwebbed room
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze, own-scenery]
    section: Dungeon room
    props:
      - {icon: cobweb, x: 0.5, y: 0.5, size: 0.95}
      - {icon: spider-web, x: 3.5, y: 3.5, size: 0.95}
    read_aloud: Old webs hang in sheets, so heavy with dust that they tear under their own weight.
    looks: *stairs
    exits:
      - {to: maze-room-3, label: North door, secret: true}
      - {to: maze-room-8, label: East door, secret: true}
      - {to: maze-east-passage, label: South door, secret: true}
      - {to: maze-north-passage, label: West door, secret: true}

  - id: maze-room-8
    number: "8"
    title: Room of Masks
    public_title: a room hung with masks
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze, own-scenery]
    section: Dungeon room
    props:
      - {icon: duality-mask, x: 0.5, y: 0.5, size: 0.7}
      - {icon: drama-masks, x: 3.5, y: 0.5, size: 0.7}
      - {icon: duality-mask, x: 3.5, y: 3.5, size: 0.7}
    read_aloud: Plaster faces line the walls, with their eyes shut.
    looks: *stairs
    exits:
      - {to: maze-room-4, label: North door, secret: true}
      - {to: maze-east-gallery-north, label: East door, secret: true}
      - {to: maze-east-passage, label: South door, secret: true}
      - {to: maze-room-7, label: West door, secret: true}

  - id: maze-room-9
    number: "9"
    title: Masons’ Room
    public_title: a masons’ workroom
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze, own-scenery]
    section: Dungeon room
    props:
      - {icon: stone-block, x: 0.5, y: 0.5, solid: true}
      - {icon: froe-and-mallet, x: 3.5, y: 3.5, size: 0.6}
    read_aloud: Mallets and half-dressed blocks lie about. The builders may never have found their way out.
    looks: *stairs
    exits:
      - {to: maze-west-passage, label: North door, secret: true}
      - {to: maze-room-10, label: East door, secret: true}
      - {to: maze-room-13, label: South door, secret: true}
      - {to: maze-west-gallery-south, label: West door, secret: true}

  - id: maze-room-10
    number: "10"
    title: Root-bound Room
    public_title: a room split by roots
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze, own-scenery]
    section: Dungeon room
    floor: earth
    props:
      - {icon: tree-roots, x: 0.5, y: 0.5, size: 0.95}
      - {icon: plant-roots, x: 3.5, y: 3.5}
    read_aloud: White roots have pushed between the stones, a very long way from any tree.
    looks: *stairs
    exits:
      - {to: maze-west-passage, label: North door, secret: true}
      - {to: maze-south-passage, label: East door, secret: true}
      - {to: maze-room-14, label: South door, secret: true}
      - {to: maze-room-9, label: West door, secret: true}

  - id: maze-room-11
    number: "11"
    title: Cold Room
    public_title: a frosty room
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze, own-scenery]
    section: Dungeon room
    floor: granite
    props:
      - {icon: snowflake-2, x: 0.5, y: 0.5, size: 0.6, colour: blue}
      - {icon: snowflake-2, x: 3.5, y: 3.5, size: 0.6, colour: blue}
    read_aloud: Your breath smokes here, and frost furs the hinges.
    looks: *stairs
    exits:
      - {to: maze-east-passage, label: North door, secret: true}
      - {to: maze-room-12, label: East door, secret: true}
      - {to: maze-room-15, label: South door, secret: true}
      - {to: maze-south-passage, label: West door, secret: true}

  - id: maze-room-12
    number: "12"
    title: Room of Hooks
    public_title: a room of empty hooks
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze, own-scenery]
    section: Dungeon room
    props:
      - {icon: hook, x: 0.5, y: 0.5, size: 0.5, colour: grey}
      - {icon: hook, x: 3.5, y: 0.5, size: 0.5, colour: grey}
      - {icon: hook, x: 3.5, y: 3.5, size: 0.5, colour: grey}
    read_aloud: There are hooks for a hundred keys, and not a key on any of them.
    looks: *stairs
    exits:
      - {to: maze-east-passage, label: North door, secret: true}
      - {to: maze-east-gallery-south, label: East door, secret: true}
      - {to: maze-room-16, label: South door, secret: true}
      - {to: maze-room-11, label: West door, secret: true}

  - id: maze-room-13
    number: "13"
    title: Sandy Room
    public_title: a sandy room
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze]
    section: Dungeon room
    floor: sandstone
    read_aloud: Fine sand has drifted into the corners. Something has dragged a tail through it.
    looks: *stairs
    exits:
      - {to: maze-room-9, label: North door, secret: true}
      - {to: maze-room-14, label: East door, secret: true}
      - {to: maze-south-gallery-west, label: South door, secret: true}
      - {to: maze-west-gallery-south, label: West door, secret: true}

  - id: maze-room-14
    number: "14"
    title: Echoing Room
    public_title: a domed room
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze]
    section: Dungeon room
    floor: marble
    read_aloud: The domed roof gives back your footsteps, and a few more than you took.
    looks: *stairs
    exits:
      - {to: maze-room-10, label: North door, secret: true}
      - {to: maze-south-passage, label: East door, secret: true}
      - {to: maze-south-gallery-west, label: South door, secret: true}
      - {to: maze-room-13, label: West door, secret: true}

  - id: maze-room-15
    number: "15"
    title: Broken Shrine
    public_title: a broken shrine
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze]
    section: Dungeon room
    props:
      - {icon: star-altar, x: 3.5, y: 0.5, size: 0.9, solid: true}
    read_aloud: A small altar has lost its idol, all but the feet.
    looks: *stairs
    exits:
      - {to: maze-room-11, label: North door, secret: true}
      - {to: maze-room-16, label: East door, secret: true}
      - {to: maze-south-gallery-east, label: South door, secret: true}
      - {to: maze-south-passage, label: West door, secret: true}

  - id: maze-room-16
    number: "16"
    title: Candle Room
    public_title: a room of candle ends
    deep: maze-deep
    tags: [maze-room, maze-board, in-maze, own-scenery]
    section: Dungeon room
    props:
      - {icon: candles, x: 0.5, y: 0.5, size: 0.7}
      - {icon: candles, x: 3.5, y: 0.5, size: 0.7}
      - {icon: candles, x: 0.5, y: 3.5, size: 0.7}
    read_aloud: Hundreds of candle ends are stuck to the floor. One is still soft.
    looks: *stairs
    exits:
      - {to: maze-room-12, label: North door, secret: true}
      - {to: maze-east-gallery-south, label: East door, secret: true}
      - {to: maze-south-gallery-east, label: South door, secret: true}
      - {to: maze-room-15, label: West door, secret: true}

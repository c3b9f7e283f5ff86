mods:
  - id: cave-deck
    title: The cave deck
    mod: cave-deck
    optional: true
    summary: >-
      A random dungeon begins in natural caves: 42 tiles take the place of the upper half of its deck,
      and their stairs lead down to the rest.
    gm_notes: >-
      Caverns count as corridors, so only the two chambers with stairs bring an Event card. The first
      stairs found are the way down. Any cave tiles still unlaid go behind another unexplored doorway.
    upper_deck: cave-tile

rooms:
  - id: cave-straight-tile
    title: Straight Tunnel
    public_title: a straight tunnel
    mod: cave-deck
    tags: [cave-tile, cave-corridor]
    board: cave-straight
    copies: 6
    read_aloud: Water cut this tunnel, and was in no hurry about the floor.
  - id: cave-bend-tile
    title: Bending Tunnel
    public_title: a bend in the tunnel
    mod: cave-deck
    tags: [cave-tile, cave-corridor]
    board: cave-bend
    copies: 6
    bends: true
    read_aloud: The tunnel swings aside round a shoulder of wet rock.
  - id: cave-door-tile
    title: Tunnel to a Door
    public_title: a tunnel ending in a door
    mod: cave-deck
    tags: [cave-tile, cave-corridor]
    board: cave-door
    copies: 6
    read_aloud: The tunnel ends at a door of planks, trimmed to fit the rock and wedged with rags.
  - id: cave-fork-tile
    title: T-Fork
    public_title: a fork in the tunnel
    mod: cave-deck
    tags: [cave-tile, cave-branch]
    board: cave-fork
    copies: 3
    ways_on: 2
    read_aloud: The tunnel runs into another. The lantern flame leans first one way, then the other.
  - id: cave-door-fork-tile
    title: Fork with a Door
    public_title: a fork with a door
    mod: cave-deck
    tags: [cave-tile, cave-branch]
    board: cave-door-fork
    copies: 2
    ways_on: 2
    read_aloud: The way splits here. Someone has thought one branch worth a door.
  - id: cave-crossroads-tile
    title: Tunnel Crossroads
    public_title: a crossing of tunnels
    mod: cave-deck
    tags: [cave-tile, cave-branch]
    board: cave-crossroads
    copies: 2
    ways_on: 3
    read_aloud: Two tunnels cross. Chalk arrows point down every one of the four ways.
  - id: cave-dead-end-tile
    title: Dead End
    public_title: the end of a tunnel
    mod: cave-deck
    tags: [cave-tile, cave-branch]
    board: cave-dead-end
    copies: 3
    ways_on: 0
    read_aloud: The roof sinks and the floor climbs, until the two meet in a heap of scree.
  - id: cave-cavern-bend-tile
    title: Cavern Bend
    public_title: a curving cavern
    mod: cave-deck
    tags: [cave-tile, cave-cavern]
    board: cave-cavern-bend
    copies: 4
    bends: true
    read_aloud: The walls fall back, and a cavern curves away behind a row of dripping pillars.
  - id: cave-cavern-fork-tile
    title: Cavern Fork
    public_title: a forked cavern
    mod: cave-deck
    tags: [cave-tile, cave-cavern]
    board: cave-cavern-fork
    copies: 4
    ways_on: 2
    read_aloud: A broad cave opens out, with two black mouths in its walls besides your own.
  - id: cave-cavern-crossroads-tile
    title: Cavern Crossroads
    public_title: a great cavern
    mod: cave-deck
    tags: [cave-tile, cave-cavern]
    board: cave-cavern-crossroads
    copies: 4
    ways_on: 3
    read_aloud: The light finds no roof here. Your footsteps come back to you from every side.
  - id: cave-stairs-tile
    title: Cave Stairs
    public_title: a chamber with stairs going down
    mod: cave-deck
    tags: [cave-tile, room]
    board: cave-stairs
    copies: 2
    stairs: true
    icon: ▼
    read_aloud: This chamber has been squared off with chisels. At its far end, steps go down.

sections:
  - id: cave-straight
    title: Straight Tunnel
    mod: cave-deck
    floor: earth
    props:
      - {icon: stone-pile, x: 2.5, y: 2.5, size: 0.7, colour: grey}
    squares:
      - "oo."
      - "##."
      - "###"
      - "###"
      - "##."
      - "oo."
  - id: cave-bend
    title: Bending Tunnel
    mod: cave-deck
    floor: earth
    props:
      - {icon: rock, x: 2.5, y: 2.5, size: 0.7, colour: grey}
    squares:
      - ".###o"
      - "####o"
      - "###.."
      - "##..."
      - "oo..."
  - id: cave-door
    title: Tunnel to a Door
    mod: cave-deck
    floor: earth
    props:
      - {icon: wooden-door, x: 2, y: 0.45, size: 0.8}
    squares:
      - ".oo"
      - ".##"
      - "###"
      - ".##"
      - ".oo"
  - id: cave-fork
    title: T-Fork
    mod: cave-deck
    floor: earth
    props:
      - {icon: mushrooms, x: 4.5, y: 3.5, size: 0.6, colour: teal, light: 1.5}
    squares:
      - "o####o"
      - "o####o"
      - "..##.."
      - "..###."
      - "..oo.."
  - id: cave-door-fork
    title: Fork with a Door
    mod: cave-deck
    floor: earth
    props:
      - {icon: wooden-door, x: 4.5, y: 3, size: 0.8}
    squares:
      - "oo..."
      - "##..."
      - "####o"
      - "####o"
      - "##..."
      - "oo..."
  - id: cave-crossroads
    title: Tunnel Crossroads
    mod: cave-deck
    floor: earth
    squares:
      - "..oo.."
      - "..##.."
      - "o####o"
      - "o####o"
      - "..##.."
      - "..oo.."
  - id: cave-dead-end
    title: Dead End
    mod: cave-deck
    floor: earth
    props:
      - {icon: stone-pile, x: 1.5, y: 0.5, size: 0.9, colour: grey, solid: true}
    squares:
      - ".#."
      - "###"
      - "##."
      - "oo."
  - id: cave-cavern-bend
    title: Cavern Bend
    mod: cave-deck
    floor: earth
    props:
      - {icon: stalactites, x: 1.5, y: 0.5, colour: grey}
      - {icon: stalactites, x: 0.5, y: 1.5, colour: grey}
      - {icon: mushrooms, x: 4.5, y: 4.5, size: 0.6, colour: teal, light: 1.5}
    squares:
      - ".###.."
      - "#####."
      - "#####o"
      - "#####o"
      - ".####."
      - "..oo.."
  - id: cave-cavern-fork
    title: Cavern Fork
    mod: cave-deck
    floor: earth
    props:
      - {icon: crystal-growth, x: 2.5, y: 0.5, colour: blue, light: 2.5}
      - {icon: rock, x: 0.5, y: 3.5, size: 0.7, colour: grey}
    squares:
      - ".####."
      - "o####o"
      - "o####o"
      - "######"
      - ".####."
      - "..oo.."
  - id: cave-cavern-crossroads
    title: Cavern Crossroads
    mod: cave-deck
    floor: earth
    props:
      - {icon: stalactites, x: 1.5, y: 1.5, colour: grey}
      - {icon: mushrooms, x: 4.5, y: 4.5, size: 0.6, colour: teal, light: 1.5}
    squares:
      - "..oo.."
      - ".####."
      - "o####o"
      - "o####o"
      - ".####."
      - "..oo.."
  - id: cave-stairs
    title: Cave Stairs
    mod: cave-deck
    floor: granite
    props:
      - {icon: stairs, x: 2, y: 0.55, size: 0.9}
    squares:
      - ".oo."
      - "####"
      - "####"
      - "####"
      - ".oo."

adventures:
  - id: maze
    title: The Maze
    origin: community
    ruleset: warhammer-quest
    pitch: Sixteen rooms, doors that are never where they were, and one stair out.
    deadliness: fair
    icon: maze
    colour: green
    level: 1
    start: maze-cellar
    includes: [undead-dungeon]
    summary: >-
      Under a trapdoor lie sixteen rooms and the passages between them, with doors and rockfalls in
      new places every time. The Warriors win by finding the stairs that lead out.
    goals:
      - until: maze_stairs_found
        where: &dead-end place is 'maze-room' and count(place.ways) == 1
        option: maze-search
      - {until: maze_completed, where: place.maze_stairs, option: maze-take-stairs}
    rules:
      - id: record-briefing
        when: begin
        do:
          - journal: Find the way out of the maze
            id: maze-way-out
            under: aims
            text: Somewhere in it is another stair.

mods:
  - id: maze-level
    title: Maze Level
    origin: community
    optional: true
    summary: >-
      Every Dungeon deck has a room with a trapdoor, and a maze beneath it. The cards behind that
      room are reached by finding the maze’s stairs. From the rules by Larry K. Hill.
    cards: [maze-trapdoor-card]
    # The first two are met unless most of the party is in the maze.
    goals:
      - until: maze_stairs_found or 2 x count(party where location is 'in-maze') <= count(party)
        where: *dead-end
        option: maze-search
      - until: 2 x count(party where location is 'in-maze') <= count(party)
        where: place.maze_stairs
        option: maze-take-stairs
      - until: not any(places where visited and it is 'maze-trapdoor-card' and not maze_passed)
        where: place is 'maze-trapdoor-card' and not place.maze_passed
        option: maze-go-down

rooms:
  - id: maze-trapdoor-card
    title: Maze Trapdoor
    public_title: a room with a trapdoor
    origin: community
    board: dungeon-room
    props:
      - {icon: floor-hatch, x: 3.5, y: 0.5, size: 0.9}
    hidden_ways: true
    read_aloud: >-
      There is no other door, but an iron ring lies in one corner, and a square of the floor comes
      up with it. Steps wind away beneath. The draught from below seems to blow from all sides at once.
    gm_notes: >-
      Any cards behind this room are reached through the maze, whose stairs come out beyond the
      hidden door. That door opens only from its far side, and then stays open. If no cards are
      left on this branch, the stairs lead back here.
    options:
      - id: maze-go-down
        label: Go down through the trapdoor
        hint: Two turns to the first junction of the maze
        do:
          - {set: maze_trapdoor, to: place}
          - {set: maze_beyond, to: "first(place.neighbours where not it in place.ways)", if: not place.maze_passed}
          - {move: place.occupants, to: maze-stair}
          - pass_turns: 1

deeps:
  - {id: maze-descent, title: The Way Down, adventure: maze, floor: granite}

locations:
  - id: maze-cellar
    title: The Cellar
    public_title: a cellar with a trapdoor
    deep: maze-descent
    tags: [in-maze, own-scenery]
    section: Dungeon room
    floor: wood
    props:
      - {icon: cellar-barrels, x: 0.5, y: 0.5, size: 0.9, solid: true}
      - {icon: barrel, x: 0.5, y: 3.5, size: 0.7, solid: true}
      - {icon: floor-hatch, x: 3.5, y: 0.5, size: 0.9}
    read_aloud: >-
      Behind the last of the barrels is a trapdoor. Someone has left a ball of string tied to its
      ring, and the string runs down the steps for a yard or two before it ends, chewed through.
    gm_notes: It is two turns from here to the first junction.
    exits:
      - {to: maze-stair, label: Down through the trapdoor}

  - id: maze-stair
    title: The Long Stair
    public_title: a long stair
    deep: maze-descent
    tags: [in-maze]
    section: Stairway
    read_aloud: Halfway along the stair, the lantern shows you neither its top nor its bottom.
    exits:
      - {to: maze-centre, label: Down to the maze}
      - {to: maze-cellar, label: Up to the cellar, if: home is 'maze-cellar'}
    options:
      - id: maze-climb-back
        label: Climb back through the trapdoor
        hint: The maze stays as they left it
        if: maze_trapdoor
        purpose: folly
        do:
          - {send: place.occupants, to: maze_trapdoor}
          - pass_turns: 1

maps:
  - id: maze-descent-map
    title: Map of the Way Down
    deep: maze-descent
    places:
      - {location: maze-cellar, section: dungeon-room, x: 0, y: 0, if: home is 'maze-cellar'}
      - {location: maze-stair, section: stairway, x: 4, y: 1, turn: 90}

flags:
  - {id: maze_trapdoor, title: The room from which the maze was entered, default: ""}
  - {id: maze_beyond, title: The place behind this trapdoor room, default: "", per_place: true}
  - {id: maze_passed, title: The maze under this trapdoor has been crossed, per_place: true}
  - {id: maze_completed, title: The Warriors have left the maze by its stairs}

chapters:
  - id: guide-maze-plot
    title: The way through
    adventure: maze
    origin: community
    part: plot
    text: >-
      There is no villain, and no map to give away: nothing in the maze is settled until the
      Warriors come to it. They win by finding the stairs and taking them.


      **Each new room has one chance in six of holding the stairs**, and the last one always does.
      Half of the junctions are blocked, so the way on is often through a room, or by a secret door
      in a dead end. Remind a party that is going in circles that it can search those.


      They cannot be shut in, for a way opens when nothing else is left. The danger is time. Half of
      the rooms draw an Event card and every turn risks another, so the maze wins by wearing them
      down.

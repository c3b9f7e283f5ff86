# The board has an exit wherever a doorway could be. Doors are `secret` and junctions `locked`
# until a table puts them there with `join`, so a place's `ways` are what has been rolled so far.
deeps:
  - id: maze-deep
    title: The Maze
    adventure: maze
    floor: moss
    gm_notes: >-
      The app rolls each passage, junction and room once, as the Warriors come to it. A door that
      is not found is only a wall where one might yet be rolled. If they run out of places to
      explore and dead ends to search, a way opens. The last room to be entered always has the stairs.
    rules:
      - id: maze-reach-junction
        when: enter
        if: place is 'maze-junction' and not place.maze_seen
        do:
          - set: maze_seen
          - set: maze_rolled
          - join: place.neighbours
          - each: place.neighbours where it is 'maze-passage' and not maze_seen
            as: passage
            do: [{call: maze-survey-passage}]
      - id: maze-reach-passage
        when: enter
        if: place is 'maze-passage' and not place.maze_seen
        do:
          - let: {passage: place}
          - call: maze-survey-passage
      - id: maze-reach-room
        when: enter
        if: place is 'maze-room' and not place.maze_seen
        do:
          - set: maze_seen
          - table: maze-room-doors
          - let: {last_room: "not maze_stairs_found and not any(places where it is 'maze-room' and not maze_seen)"}
          - if: last_room
            then: [{table: maze-room-features, score: 6}]
            else: [{table: maze-room-features}]
      - {id: maze-never-shut-in, when: enter, order: 60, do: [{call: maze-keep-a-way-open}]}
      - id: maze-record-arrival
        when: enter
        order: 10
        if: first_visit and place is 'maze-centre'
        do:
          # The maze adventure writes this aim in its `begin` rule.
          - journal: Find the way out of the maze
            id: maze-way-out
            under: aims
            if: not home is 'maze-cellar'
            text: Somewhere in it is another stair.
          - recap: You went down through a trapdoor, and a long stair brought you into a maze.
    options:
      - id: maze-search
        label: Search for a secret door
        hint: One roll a turn. A 4 or more finds one, and a 1 draws an Event card
        if: place is 'maze-room' and count(place.ways) == 1
        once_per: turn
        do:
          - table: maze-secret-doors
          - call: maze-keep-a-way-open
      - id: maze-take-stairs
        label: Take the stairs out of the maze
        hint: "{if(home is 'maze-cellar', 'This wins the adventure', 'They lead to the rest of the Dungeon deck')}"
        if: place.maze_stairs
        do:
          - set: maze_completed
          - say: The steps turn and turn again, and the maze is behind you.
          - journal: Find the way out of the maze
            id: maze-way-out
            done: true
            text: You left by the stairs.
          - recap: You took the stairs, and left the maze behind you.
            importance: 3
          - if: home is 'maze-cellar'
            then: [{finish: won}]
            else: [{call: maze-rejoin-dungeon}]

procedures:
  - id: maze-survey-passage
    title: A passage of the maze
    origin: community
    takes: [passage]
    do:
      - {set: maze_seen, of: passage}
      - table: maze-passage-features
      - let: {doorways: "count(passage.ways where it is 'maze-room')"}
      - {say: "{passage} has no doors.", if: doorways == 0}
      - {say: "{passage} has one door.", if: doorways == 1}
      - {say: "{passage} has {doorways} doors.", if: doorways > 1}
      - each: passage.neighbours where it is 'maze-junction' and not maze_rolled
        as: junction
        do:
          - {set: maze_rolled, of: junction}
          - table: maze-junctions

  - id: maze-passage-door
    title: A door off a passage, if it has a wall to spare
    takes: [passage]
    do:
      - {join: "random(passage.neighbours where it is 'maze-room' and not it in passage.ways)", to: passage}

  - id: maze-room-door
    title: Another door out of a room
    do:
      - let: {walls: place.neighbours where not it in place.ways}
      - let: {untried: walls where not maze_seen}
      - each: random(if(any(untried), untried, walls))
        as: far_side
        do:
          - join: far_side
          - say: There is another way out of this room.
          - note: It leads to {far_side}.

  - id: maze-keep-a-way-open
    title: A way on, when the maze has none left
    do:
      - let: {known: places where maze_seen}
      - if: >-
          not maze_stairs_found and not any(known.ways where it is 'maze-board' and not maze_seen)
          and not any(known where it is 'maze-room' and count(it.ways) == 1)
        then:
          - let: {blocked: "distinct(known.neighbours where it is 'maze-junction' and not maze_seen)"}
          - if: any(blocked)
            then:
              - let: {junction: random(blocked)}
              - {join: junction.neighbours, to: junction}
              - say: Dust rolls past you. The rubble has shifted at {junction}, and there is room to climb through.
            else:
              - let: {sealed: "random(places where it is 'maze-room' and not maze_seen)"}
              - let: {passage: "random(sealed.neighbours where it is 'maze-passage')"}
              - {join: sealed, to: passage}
              - say: A sheet of plaster crashes down in {passage}, and there is a door behind it.

  - id: maze-rejoin-dungeon
    title: From the maze back to the dungeon
    do:
      - let: {above: "if(maze_trapdoor, maze_trapdoor, home)"}
      - let: {onward: "if(above.maze_beyond, above.maze_beyond, above)"}
      - {set: maze_passed, of: above}
      - {join: onward, to: above, if: onward != above}
      - {send: place.occupants, to: onward}
      - pass_turns: 1

tables:
  - id: maze-passage-features
    title: Maze Passage Features
    tags: [minor]
    origin: community
    takes: [passage]
    rows:
      - {roll: 1, title: An Event card, do: &event [{emit: event_card, if: any(here)}]}
      - {roll: 2-3, title: Nothing}
      - {roll: 4, title: One door, do: [{call: maze-passage-door}]}
      - {roll: 5, title: Two doors, do: [{repeat: 2, do: [{call: maze-passage-door}]}]}
      - {roll: 6, title: Three doors, do: [{repeat: 3, do: [{call: maze-passage-door}]}]}

  - id: maze-junctions
    title: Maze Junctions
    tags: [minor]
    origin: community
    takes: [junction]
    rows:
      - roll: 1-3
        title: Blocked
        do:
          - say: "{junction} is heaped to the roof with fallen stone."
      - roll: 4-6
        title: Open
        do:
          - {join: junction.neighbours, to: junction}
          - say: "{junction} is clear."

  - id: maze-room-doors
    title: Maze Room Doors
    tags: [minor]
    origin: community
    rows:
      - {roll: 1-3, title: No more doors}
      - {roll: 4-6, title: One more door, do: [{call: maze-room-door}]}

  - id: maze-room-features
    title: Maze Room Features
    tags: [minor]
    origin: community
    rows:
      - {roll: 1-3, title: An Event card, do: *event}
      - {roll: 4-5, title: Empty, do: [{say: Nothing is waiting in here.}]}
      - roll: 6
        title: The stairs
        do:
          - set: maze_stairs
          - if: not maze_stairs_found
            then:
              - journal: The stairs out of the maze
                id: maze-stairs
                text: They are in {place}.
              - recap: You found the stairs that lead out of the maze.
          - set: maze_stairs_found
          - say: In the middle of the floor, steps lead down. You have found the way out of the maze.

  - id: maze-secret-doors
    title: Maze Secret Doors
    tags: [minor]
    origin: community
    rows:
      - {roll: 1, title: An Event card, do: *event}
      - {roll: 2-3, title: Nothing, do: [{say: Every stone that you tap sounds solid.}]}
      - roll: 4-6
        title: A secret door
        do:
          - say: One stone gives under your hand.
          - call: maze-room-door

flags:
  - {id: maze_seen, title: What lies in this part of the maze has been rolled, per_place: true}
  - {id: maze_rolled, title: This junction is known to be open or blocked, per_place: true}
  - {id: maze_stairs, title: The stairs out of the maze are here, per_place: true}
  - {id: maze_stairs_found, title: The stairs out of the maze are found, shown: true}

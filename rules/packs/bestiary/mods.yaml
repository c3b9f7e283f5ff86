# `basic_game_events` holds in the adventures whose dungeons are random. The first of these mods to
# have been switched on cancels each attempt, so the others do nothing.
mods:
  - id: mixed-monsters
    title: "Monsters: Mixed"
    optional: true
    summary: Random dungeons are stocked from the Roleplay Book’s mixed tables, on which every faction has rows, the Undead too.
    gm_notes: &scope >-
      It changes the monster tables and the Event deck of the Dungeon Bash, the six quests and the maze.
      A quest’s own villains and Throne Room guards stay, and so does the road. Dark Necropolis is
      unchanged. If several of these mods are on, the first to be switched on is used.
    rules:
      - &event-deck
        id: event-deck
        when: event_deck
        if: &applies basic_game_events and dungeon and not cancelled
        do:
          - let: {cancelled: true}
          - draw: living-events
      - &throne-room
        id: throne-room
        when: throne_room_guards
        if: place.deep is 'dungeon-bash-dungeon' and not cancelled
        do:
          - let: {cancelled: true}
          # From that Battle-level on, the room's own rule adds the second band.
          - if: party_level >= throne_reinforced_from
            then: [{call: undead-monsters}]
            else: [{table: quest-objective-monsters}]
      - id: monster-table
        when: monster_table
        if: *applies
        do:
          - let: {cancelled: true}
          - {table: mixed-monsters-1, if: party_level <= 1}
          - {table: mixed-monsters-2, if: party_level == 2}
          - {table: mixed-monsters-3, if: party_level == 3}
          - {table: mixed-monsters-4, if: party_level == 4}
          - {table: mixed-monsters-5, if: party_level == 5}
          - {table: mixed-monsters-6, if: party_level == 6}
          - {table: mixed-monsters-7, if: party_level == 7}
          - {table: mixed-monsters-8, if: party_level == 8}
          - {table: mixed-monsters-9, if: party_level == 9}
          - {table: mixed-monsters-10, if: party_level >= 10}

  - id: greenskin-monsters
    title: "Monsters: Orcs and Goblins"
    optional: true
    summary: Random dungeons are stocked with Orcs, Goblins and the creatures that live with them.
    gm_notes: *scope
    rules:
      - *event-deck
      - *throne-room
      - id: monster-table
        when: monster_table
        if: *applies
        do:
          - let: {cancelled: true}
          - {table: greenskin-monsters-1, if: party_level <= 1}
          - {table: greenskin-monsters-2, if: party_level == 2}
          - {table: greenskin-monsters-3, if: party_level == 3}
          - {table: greenskin-monsters-4, if: party_level == 4}
          - {table: greenskin-monsters-5, if: party_level == 5}
          - {table: greenskin-monsters-6, if: party_level == 6}
          - {table: greenskin-monsters-7-8, if: "party_level in list(7, 8)"}
          - {table: greenskin-monsters-9-10, if: party_level >= 9}

  - id: skaven-monsters
    title: "Monsters: Skaven"
    optional: true
    summary: Random dungeons are stocked with the Skaven and their Rat Ogres.
    gm_notes: *scope
    rules:
      - *event-deck
      - *throne-room
      - id: monster-table
        when: monster_table
        if: *applies
        do:
          - let: {cancelled: true}
          - {table: skaven-monsters-1, if: party_level <= 1}
          - {table: skaven-monsters-2, if: party_level == 2}
          - {table: skaven-monsters-3, if: party_level == 3}
          - {table: skaven-monsters-4, if: party_level == 4}
          - {table: skaven-monsters-5, if: party_level == 5}
          - {table: skaven-monsters-6, if: party_level == 6}
          - {table: skaven-monsters-7-8, if: "party_level in list(7, 8)"}
          - {table: skaven-monsters-9-10, if: party_level >= 9}

  - id: chaos-monsters
    title: "Monsters: Chaos"
    optional: true
    summary: Random dungeons are stocked with Beastmen, Chaos Warriors, daemons and their monstrous allies.
    gm_notes: *scope
    rules:
      - *event-deck
      - *throne-room
      - id: monster-table
        when: monster_table
        if: *applies
        do:
          - let: {cancelled: true}
          - {table: chaos-monsters-1, if: party_level <= 1}
          - {table: chaos-monsters-2, if: party_level == 2}
          - {table: chaos-monsters-3, if: party_level == 3}
          - {table: chaos-monsters-4, if: party_level == 4}
          - {table: chaos-monsters-5, if: party_level == 5}
          - {table: chaos-monsters-6, if: party_level == 6}
          - {table: chaos-monsters-7-8, if: "party_level in list(7, 8)"}
          - {table: chaos-monsters-9-10, if: party_level >= 9}

  - id: chaos-dwarf-monsters
    title: "Monsters: Chaos Dwarfs"
    optional: true
    summary: Random dungeons are stocked with Chaos Dwarfs, Bull Centaurs and their Hobgoblin slaves.
    gm_notes: *scope
    rules:
      - *event-deck
      - *throne-room
      - id: monster-table
        when: monster_table
        if: *applies
        do:
          - let: {cancelled: true}
          - {table: chaos-dwarf-monsters-1, if: party_level <= 1}
          - {table: chaos-dwarf-monsters-2, if: party_level == 2}
          - {table: chaos-dwarf-monsters-3, if: party_level == 3}
          - {table: chaos-dwarf-monsters-4, if: party_level == 4}
          - {table: chaos-dwarf-monsters-5, if: party_level == 5}
          - {table: chaos-dwarf-monsters-6, if: party_level == 6}
          - {table: chaos-dwarf-monsters-7-8, if: "party_level in list(7, 8)"}
          - {table: chaos-dwarf-monsters-9-10, if: party_level >= 9}

  - id: dark-elf-monsters
    title: "Monsters: Dark Elves"
    optional: true
    summary: Random dungeons are stocked with Dark Elves and the beasts that they drive.
    gm_notes: *scope
    rules:
      - *event-deck
      - *throne-room
      - id: monster-table
        when: monster_table
        if: *applies
        do:
          - let: {cancelled: true}
          - {table: dark-elf-monsters-1, if: party_level <= 1}
          - {table: dark-elf-monsters-2, if: party_level == 2}
          - {table: dark-elf-monsters-3, if: party_level == 3}
          - {table: dark-elf-monsters-4, if: party_level == 4}
          - {table: dark-elf-monsters-5, if: party_level == 5}
          - {table: dark-elf-monsters-6, if: party_level == 6}
          - {table: dark-elf-monsters-7-8, if: "party_level in list(7, 8)"}
          - {table: dark-elf-monsters-9-10, if: party_level >= 9}

  - id: beast-monsters
    title: "Monsters: Beasts"
    optional: true
    summary: Random dungeons are stocked with wild things, from Giant Rats to Dragons.
    gm_notes: *scope
    rules:
      - *event-deck
      - *throne-room
      - id: monster-table
        when: monster_table
        if: *applies
        do:
          - let: {cancelled: true}
          - {table: beast-monsters-1, if: party_level <= 1}
          - {table: beast-monsters-2, if: party_level == 2}
          - {table: beast-monsters-3, if: party_level == 3}
          - {table: beast-monsters-4, if: party_level == 4}
          - {table: beast-monsters-5, if: party_level == 5}
          - {table: beast-monsters-6, if: party_level == 6}
          - {table: beast-monsters-7-8, if: "party_level in list(7, 8)"}
          - {table: beast-monsters-9-10, if: party_level >= 9}

# The base game's deck as it is played from Battle-level 2, when no M card names its monsters.
decks:
  - id: living-events
    title: Event cards without the Undead
    tags: [minor]
    cards:
      - {id: monsters, title: Monsters (any M card), copies: 12, do: [{call: event-monsters-by-level}]}
      - {id: cave-in, title: Cave-in, do: [{attempt: hazard_card, do: [{call: cave-in-event}]}]}
      - {id: dead-body, title: Dead Body, do: [{attempt: hazard_card, do: [{call: dead-body-event}]}]}
      - {id: dying-dwarf, title: Dying Dwarf, do: [{attempt: hazard_card, do: [{call: dying-dwarf-event}]}]}
      - {id: portcullis, title: Portcullis, do: [{attempt: hazard_card, do: [{call: portcullis-event}]}]}
      - {id: old-bones, title: Old Bones, do: [{attempt: hazard_card, do: [{call: old-bones-event}]}]}
      - {id: scorpions, title: Scorpions, do: [{attempt: hazard_card, do: [{call: scorpions-event}]}]}
      - {id: trap, title: Trap, do: [{attempt: hazard_card, do: [{call: trap-event}]}]}

mods:
  - id: undead-dungeon
    title: Events in an Undead dungeon
    origin: book
    rules:
      - {id: the-whole-deck, when: begin, order: 1, do: [{set: basic_game_events}]}
      - {id: event-card, when: event_card, do: [{call: next-event-card}]}
      - {id: a-new-room, when: enter, if: first_visit and place is 'room', do: [{emit: event_card}]}
      - id: unexpected-event
        when: unexpected_event
        if: any(here)
        do: [{surprise: An Unexpected Event, do: [{call: undead-event}]}]
      - {id: event-treasure, when: cleared, if: any(here), order: 60, do: [{call: pay-event-treasure}]}
      - {id: a-base-monster-card, when: monster_card, do: [{call: event-monsters-by-level}]}
      - id: a-base-hazard-card
        when: hazard_card
        do:
          - let: {as_printed: true}
          - call: event-card-or-table
          - let: {cancelled: not as_printed}
    options:
      - id: warrior-counter
        label: Draw a Warrior counter
        hint: Picks one of the Warriors here at random
        if: dungeon
        in_fight: true
        purpose: folly
        do: [{table: warrior-counter}]

flags:
  - {id: mix_event_cards, title: Event cards are shuffled with the base game’s, setting: true}
  - id: event_tables
    title: An E card may send you to the Roleplay Book’s or the Catacombs Events table
    default: true
    setting: true
  - {id: basic_game_events, title: The Event deck has its villains and can be mixed}
  - {id: event_is_unexpected, title: An Unexpected Event is being resolved}
  - {id: event_treasure_due, title: Monster cards whose treasure is still to be won, default: 0}
  - {id: king_card_out, title: The Dread King’s card is out of the Event deck}
  - {id: laranscheld_card_out, title: Laranscheld’s card is out of the Event deck}
  - {id: all_cards_mixed, title: Every deck is mixed with the base game’s}
  - {id: cursed_by_the_king, title: The Dread King knows that they are coming, shown: true}

procedures:
  - id: undead-event
    title: An Unexpected Event
    origin: book
    do:
      - let: {shadowed: luthor_lurking}
      - set: event_is_unexpected
      - call: next-event-card
      - {set: event_is_unexpected, to: false}
      - {call: luthor-returns, if: shadowed and luthor_lurking}

  # A card that leads to more cards shares these two names with them, so each is cleared once used.
  - id: next-event-card
    title: An Event card
    origin: book
    do:
      - let: {another_card: false, treasure_found: false}
      # `each` gives this card names of its own, which the cards that it leads to cannot change.
      - each: list(event_treasure_due)
        as: due_before
        do:
          - each: list(count(monsters))
            as: monsters_before
            do:
              - call: draw-event-card
              - set: event_treasure_due
                add: 1
                if: event_treasure_due == due_before and count(monsters) > monsters_before
      - {call: treasure-card, if: treasure_found}
      - let: {treasure_found: false}
      - {call: next-event-card, if: another_card}

  - id: draw-event-card
    title: The top of the Event deck
    origin: book
    do:
      # A mod with a deck of its own cancels the attempt.
      - attempt: event_deck
        do:
          - if: basic_game_events
            then:
              - if: mix_event_cards or all_cards_mixed
                then: [{draw: mixed-events}]
                else: [{draw: undead-events}]
            else: [{draw: undead-events, shuffle: true}]

  - id: event-card-or-table
    title: The Event
    origin: book
    takes: [as_printed]
    do:
      - if: event_tables
        then:
          - let: {the_kind_of_event: D6}
          - each: list(the_kind_of_event)
            as: way
            do:
              - {table: roleplay-book-events, if: "way in list(3, 4)"}
              - {table: catacombs-events, if: way >= 5}
              - let: {as_printed: way <= 2}

  - id: undead-monsters
    title: Undead monsters
    origin: book
    do:
      # A mod with tables of its own cancels the attempt.
      - attempt: monster_table
        do:
          - {table: undead-monsters-1-2, if: party_level <= 2}
          - {table: undead-monsters-3-5, if: "party_level in list(3, 4, 5)"}
          - {table: undead-monsters-6-7, if: "party_level in list(6, 7)"}
          - {table: undead-monsters-8, if: party_level == 8}
          - {table: undead-monsters-9-10, if: party_level >= 9}

  - id: event-monsters-by-level
    title: An M card in the advanced game
    origin: book
    do:
      - let: {there_before: monsters}
      - call: undead-monsters
      - {set: event_treasure_due, add: 1, if: any(monsters where dormant < 1 and not it in there_before)}

  # An adventure without the mod calls this from its own `cleared` rule.
  - id: pay-event-treasure
    title: Treasure for Monster cards
    origin: book
    do:
      - let: {events_won: event_treasure_due}
      - {set: event_treasure_due, to: 0}
      - repeat: events_won
        do:
          - if: basic_game_events and party_level <= 1
            then: [{call: treasure-card}]
            else: [{call: event-treasure}]

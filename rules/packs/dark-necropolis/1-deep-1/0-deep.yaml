deeps:
  - id: deep-1
    title: Deep One
    adventure: dark-necropolis
    origin: book
    floor: sandstone
    elevation: 0
    gm_notes: >-
      A place of darkness. There are three ways on: B’Nakkar’s tomb and the Fighting Pit both lead up
      to Deep Two, and the Treasure Chamber’s hidden door leads down to Deep Five. Scripted monsters
      pay gold, but leave no treasure beyond what their location lists.
    rules:
      - id: entrance-unseals
        when: enter
        if: king_dead and entrance_sealed
        do:
          - {set: entrance_sealed, to: false}
          - say: Somewhere above you stone grinds on stone, and a breath of hot, clean air comes down.
    options:
      - id: read-hieroglyphs
        label: Read the hieroglyphs
        hint: A magic user or a Dwarf makes out a few words, none of them cheering
        if: place is 'hieroglyphs' and not place.hieroglyphs_read
        explanation: >-
          Once in each place that has them. Nobody knows the tongue, but the pictures show a dragon,
          again and again, and a country burning under it. A magic user or a Dwarf also makes out a
          few words: death, dying, undying, sacrifice.
        do:
          - call: study-hieroglyphs

      # Rescue is offered at both ends of the shaft.
      - id: haul-out
        label: Haul them out of the cells
        hint: Certain with a rope. With knotted cloaks and belts it takes a Strength test
        if: place is 'shaft' and any('pit-cells'.occupants) and any('steps-down'.occupants)
        who: "'steps-down'.occupants"
        once_per: turn
        explanation: >-
          A Warrior on the steps can try once a turn to rescue those in the cells below.


          - **With a rope**, at either end, everyone comes up. Then roll 1D6: on a 1 or 2 the rope
          is worn through.

          - **With knotted cloaks**, 1D6 + the rescuer’s Strength must reach 9. A pass brings up one
          Warrior.
        do:
          - if: "'steps-down'.occupants has 'rope' or 'pit-cells'.occupants has 'rope'"
            then:
              - say: The rope is just long enough.
              - {move: "'pit-cells'.occupants", to: steps-down}
              - {let: {wear: D6}, label: "{actor} checks the rope", by: actor}
              - take: first('steps-down'.occupants.things where it is 'rope')
                if: wear <= 2
            else:
              - test: strength
                needs: 9
                label: Hauling on knotted cloaks
                pass:
                  - {move: "first('pit-cells'.occupants)", to: steps-down}
      - id: levitate-out
        label: Cast Levitate on one of the fallen
        hint: That Warrior floats up to the steps
        if: place is 'shaft' and any('pit-cells'.occupants) and any(party where location is 'shaft' and it has 'levitate')
        who: party where location is 'shaft' and it has 'levitate'
        target: "'pit-cells'.occupants"
        cost: {power: 4}
        explanation: >-
          A caster on the steps or in the cells spends 4 Power on Levitate, and one fallen Warrior
          floats up to the steps.
        do:
          - say: "{target} rises out of the shaft like a cork."
          - {move: target, to: steps-down}

procedures:
  - id: study-hieroglyphs
    title: The hieroglyphs
    origin: book
    do:
      - set: hieroglyphs_read
      - if: seen_dragons
        then:
          - say: The same spidery writing covers these walls too, and here again is the dragon at its work.
        else:
          - say: >-
              The writing crawls over every inch of wall, in no tongue that you know. The pictures
              are plainer. Again and again they show a dragon, and a country burning under it.
          - journal: The pictures on the walls
            id: wall-pictures
            text: Again and again they show a dragon, and a country burning under it.
      - set: seen_dragons
      - say: You can pick out a word here and there. Death. Dying. Undying. Sacrifice. Death again.
        to: here where it is 'magic-user' or it is 'dwarf'
      - journal: The writing on the walls
        id: wall-words
        text: "Only a few words can be made out: death, dying, undying, sacrifice."
        to: here where it is 'magic-user' or it is 'dwarf'

  # Called in the Power Phase, just before the roll is looked at.
  - id: no-event-comes-here
    title: Out of the way of Unexpected Events
    do:
      - if: power_roll <= event_on
        then:
          - {set: power_roll, to: event_on + 1}
          - each: first(party where absent < 1 and not location is 'sheltered').location
            as: place
            do: [{emit: unexpected_event}]

flags:
  - {id: wary_of_the_guards, title: They are watching B’Nakkar’s guards}
  - {id: seen_dragons, title: The wall paintings warn of a dragon, clue: true}
  - {id: hieroglyphs_read, title: Its hieroglyphs have been read, per_place: true}
  - {id: knows_footprints, title: Only the steps with footprints are safe, clue: true}
  - {id: steps_descended, title: The steps have been crossed once}
  - {id: traps_sprung, title: Trapped steps trodden on, default: 0}
  - {id: entrance_closing, title: The entrance is grinding shut}
  - {id: alarm, title: The alarm has sounded, shown: true}
  - {id: hall_left, title: The bones in the Hall of Death lie still}
  - {id: hall_arms, title: What the rising Skeletons carry, default: swords}
  - {id: stone_door_open, title: The Hall’s stone door is open}
  - {id: dread_squares, title: Squares gained against the dread, default: 0, per_figure: true, shown: true}
  - {id: dread_needs, title: The score needed against the dread, default: 7}
  - {id: dread_toll, title: What the dread does to whoever fails, default: by his nature}
  - {id: illusion_dispelled_on, title: The roll on which Dispel Magic breaks the illusion, default: 6}
  - {id: knows_model_city, title: The city beyond the hole is a model, clue: true}
  - {id: illusion_broken, title: The empty Treasure Chamber was an illusion, clue: true}
  - {id: vault_haul, title: Treasures taken and not yet carried out, default: 0, per_figure: true}
  - {id: vault_mark, title: The number stamped on this Warrior’s haul, default: 0, per_figure: true}
  - {id: last_vault_mark, title: The last number stamped on a haul, default: 9000}
  - {id: has_looted, title: This Warrior has left the Treasure Chamber with a haul, per_figure: true}
  - {id: walls_closing, title: The Treasure Chamber’s walls are closing}
  - {id: seen_candle, title: Someone living has been here lately, clue: true}
  - {id: keys_dropped, title: They have Luthor’s keys, clue: true}
  - {id: cell_open, title: The cell is unlocked}
  - {id: alcove_found, title: There is a secret door at the corner, clue: true}
  - {id: alcove_open, title: The secret door at the corner is unlocked}
  - {id: alcove_cards, title: Treasure cards taken from the alcove, default: 0}
  - {id: alcove_scrolls, title: Scrolls taken from the alcove, default: 0}
  - {id: found_finger_bones, title: The bag of finger bones is found}
  - {id: found_bag_of_gold, title: The bag of gold is found}
  - {id: found_bandage, title: The embalmer’s bandage is found}
  - {id: found_salve, title: The salve is found}
  - {id: study_left, title: Turns of study left on the old scroll, default: 0, shown: true}
  - {id: read_diary, title: The Temple of the Sun is closed to Necromancers, clue: true}
  - {id: read_notebook, title: The Dread King needs his heart, clue: true}
  - {id: jug_draughts, title: Draughts of Luthor’s brew, default: 0, per_figure: true, shown: true}
  - {id: knows_captors, title: "The prisoners have described Laranscheld, Luthor and the book", clue: true}
  - {id: rings_given, title: The baron has given away his rings}
  - {id: vampires_bound, title: Vampires still bound in the rings, default: 0, shown: true}
  - {id: vampires_released, title: Vampires released from the rings, default: 0}
  - {id: lid_open, title: B’Nakkar’s coffin is open}
  - {id: key_taken, title: They have taken the key from B’Nakkar’s hand, clue: true}
  - {id: bnakkar_dead, title: B’Nakkar is destroyed}
  - {id: tomb_cache_found, title: They have found the cache under B’Nakkar’s coffin, clue: true}
  - {id: tomb_potions_drunk, title: The potions under B’Nakkar’s coffin are drunk}
  - {id: door_propped, title: The Fighting Pit’s door is propped open, shown: true}
  - {id: pit_sprung, title: The Fighting Pit’s monsters have shown themselves}
  - {id: pit_entered_from_above, title: The Fighting Pit was first entered by its trapdoor}
  - {id: pit_sealed, title: The Fighting Pit’s door is shut for good, shown: true}
  - {id: pit_trapdoor_open, title: A rope hangs from the trapdoor above the Fighting Pit}
  - {id: found_vengeance, title: They have found the sword under the Fighting Pit, clue: true}

deeps:
  - id: lead-in
    title: The Road to Khemri
    adventure: dark-necropolis
    origin: book
    dungeon: false
    gm_notes: >-
      No floorplans are needed, and the Warriors should stay together. Grimdrang’s Axe takes two
      visits: Barak Varr for a name, then Karaz-a-Karak for the axe.
    rules:
      - id: count-the-journeys
        when: enter
        order: 10
        if: origin and origin.deep == place.deep
        do:
          - {set: journeys, add: 1}
    options:
      - id: buy-supplies
        label: Go to market
        hint: A stay in a Settlement, with its traders and its events
        if: place is 'market'
        purpose: folly
        do:
          - {set: settlement_name, to: "'Altdorf'", if: place is 'drunken-halfling'}
          - {set: settlement_name, to: "'Schvarzerhafn'", if: place is 'sylvania'}
          - {set: settlement_name, to: "'Barak Varr'", if: place is 'barak-varr'}
          - {set: settlement_name, to: "'Karaz-a-Karak'", if: place is 'karaz-a-karak'}
          - if: place is 'drunken-halfling'
            then: [{call: visit-a-city}]
            else: [{call: visit-a-town}]
          - {set: settlement_name, to: "''"}
      - id: count-the-weeks
        label: Play out the journey here
        hint: Optional. 1D6 weeks, each with a Travelling Hazard
        if: journeys > 0 and not place is 'khemri' and journey_length == 0
        once_per: adventure
        shared_by: journeys
        purpose: folly
        do:
          - {let: {weeks: D6}, label: Weeks on the road}
          - call: journey-weeks
          - {set: weeks_travelled, add: journey_weeks}
          - call: journey-over

procedures:
  - id: pay-the-dwarfs
    title: Paying from the common purse
    takes: [fee]
    do:
      - let: {owed: fee, payers: count(here)}
      # Equal shares first. Whoever still has gold then makes up for those who fell short.
      - repeat: 2
        do:
          - each: here
            do:
              - let: {share: "min(actor.gold, owed, (fee + payers - 1) / payers)"}
              - if: share > 0
                then:
                  - gold: 0 - share
                  - let: {owed: owed - share}
          - let: {payers: 1}

flags:
  - {id: journeys, title: Journeys made on the way to Khemri, default: 0}
  - {id: weeks_travelled, title: Weeks on the road, default: 0, shown: true}
  - {id: heard_rumours, title: Laranscheld is suspected of stealing the Grimoire Necris, clue: true}
  - {id: knows_hooded_one, title: A hooded man has carted prisoners out of Sylvania, clue: true}
  - {id: knows_axe, title: "The Dread King is waking, and a Dwarf axe can slay him", clue: true}
  - {id: knows_bearer, title: The axe’s true bearer was Grimdrang Thundrumm, clue: true}
  - {id: knows_names, title: The Book of Grudges lists seven ancient names, clue: true}
  - {id: knows_laramere, title: A pilgrim with a black book read the Book of Grudges first, clue: true}
  - {id: knows_marshes, title: The trail leads to the Marshes of Madness, clue: true}
  - {id: names_explained, title: "Khemri is a citadel, and Van Damneg is the Dread King", clue: true}
  - {id: dwarfs_offended, title: The Dwarf king has been offended, shown: true}
  - {id: axe_won, title: The Dwarfs have entrusted them with Grimdrang’s Axe, clue: true}
  - {id: seen_stones, title: The standing stones bear the face of a skeletal lord, clue: true}
  - {id: counted_stones, title: Six of the twenty-six stones are down, clue: true}
  - {id: knows_khemri, title: The fallen stones spell Khemri, clue: true}
  - {id: spire_entrance_found, title: The Twisted Spire has only one entrance, clue: true}

items:
  - id: black-coin
    title: Black coin
    origin: book
    text: Ancient, cold, and stamped with the head of a crowned skeleton.
    gm_notes: Money of the Dread King’s realm. The same face is on the stone circle and the vault door.

  - id: map-of-sylvania
    title: Map of Sylvania
    origin: book
    text: Much folded. Several villages have been ringed, and then struck through.

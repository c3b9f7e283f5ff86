locations:
  - id: marshes-of-madness
    title: The Marshes of Madness
    public_title: a stone circle in the Marshes of Madness
    deep: lead-in
    number: 6
    origin: book
    read_aloud: >-
      Beyond the Dragonback Mountains the land gives way to grey water and reeds, where nothing
      sings. On the only firm ground for miles stands a ring of ancient stones, one of them taller
      than its fellows, and with gaps where others have fallen. The mud is trampled by many feet,
      and not long since. People were killed here, on purpose and with ceremony.
    gm_notes: >-
      The 26 stones are the alphabet, clockwise from the tall one. Those down are 5, 8, 9, 11, 13
      and 18: **E H I K M R**, an anagram of **Khemri**. The app hears the answer if a player says
      it. The circle was built to show where the Dread King lies when his time came, as Laranscheld
      read in the Grimoire. If they give up, the trail leads to Khemri anyway, but slowly.
    no_return: >-
      The only road from here is to Khemri, and the Dwarf holds are behind them for good. If they
      leave the stones unread, they may arrive late.
    diagram:
      title: The stone circle, from above
      if: counted_stones
      layout: ring
      rows: [Tooo_oo__o_o_oooo_oooooooo]
      key:
        T: {icon: great-stone, label: the tall stone}
        o: {icon: stone, label: a stone}
        _: {icon: rubble, label: a fallen stone}
    solved_if: knows_khemri
    hints:
      - How many stones are there, and what else comes in twenty-six?
      - The tall stone is A. Which letters are missing?
      - E, H, I, K, M and R spell a name from the Book of Grudges.
    looks:
      - if: knows_khemri
        gm_notes: >-
          They have read the circle: **Khemri**. It was built to show where the Dread King lies when
          his time came, as Laranscheld read in the Grimoire.
    icon: dolmen
    floor: moss
    props:
      - {icon: menhir, x: 2.5, y: 0.5, size: 1, solid: true}
      - {icon: menhir, x: 0.5, y: 2.5, size: 0.7, colour: grey}
      - {icon: menhir, x: 4.5, y: 2.5, size: 0.7, colour: grey}
      - {icon: reed, x: 0.5, y: 8.5, size: 0.7, colour: green}
      - {icon: reed, x: 4.5, y: 7.5, size: 0.7, colour: green}
    exits:
      - to: khemri
        label: The pilgrims’ trail south
        warn_if: not (axe_won or party has 'grimdrangs-axe')
        warning: They are leaving for Khemri without Grimdrang’s Axe, and there is no way back.
        do:
          - say: >-
              The road south has been beaten flat by a long procession. You follow it by its litter,
              and by the fresh graves.
          - journal: Follow the procession south
            id: follow-the-procession
            under: aims
            text: >-
              A great many people have gone south from the stone circle, leaving litter and fresh
              graves.
          - recap: >-
              You left the stone circle in the marsh unexplained, and followed a trail of litter and
              fresh graves south.
            if: not knows_khemri
          - recap: You went south towards the Land of the Dead without Grimdrang’s Axe.
            if: knows_bearer and not (axe_won or party has 'grimdrangs-axe')
    rules:
      - id: marshes-reached
        when: enter
        if: first_visit and knows_marshes
        do:
          - {journal: Go to the Marshes of Madness, id: reach-the-marshes, done: true}
      - id: answer-is-spoken
        when: spoken
        if: "'khemri' in said and not knows_khemri"
        do:
          - call: the-stones-are-read
    options:
      - id: examine-stones
        label: Look closely at the stones
        hint: The face from the coin. A Dwarf and a magic user each notice more
        if: not seen_stones
        do:
          - set: seen_stones
          - say: Under the moss, every stone is carved with the same crowned skull.
          - {say: You have seen that face before. It is on the black coin from Cripple Peak., if: seen_coin}
          - journal: The face on the stones
            id: carved-stones
            text: >-
              Every stone of the circle in the marsh is carved with the same crowned
              skull.{if(seen_coin, ' It is the face on the black coin.', '')}
          - say: No manling cut these stones. This is Dwarf work, and you wish that it were not.
            to: here where it is 'dwarf'
          - journal: The circle is Dwarf work
            id: dwarf-work
            text: No manling cut the stones in the marsh.
            to: here where it is 'dwarf'
          - say: Your teeth ache. Terrible magic was worked here, and the stones still ring with it.
            to: here where it is 'magic-user'
          - journal: Magic at the circle
            id: circle-magic
            text: Terrible magic was worked among the stones, and they still ring with it.
            to: here where it is 'magic-user'
      - id: count-stones
        label: Count the stones
        hint: Twenty-six, of which six are down
        if: not counted_stones
        do:
          - set: counted_stones
          - reveal: circle-picture
          - say: >-
              There are places for twenty-six stones. Counting clockwise, with the tall one as the
              first, those fallen or missing are the 5th, 8th, 9th, 11th, 13th and 18th.
          - journal: Make sense of the fallen stones
            id: read-the-stones
            if: not knows_khemri
            under: aims
            text: >-
              The circle has places for twenty-six. Clockwise, with the tall one as the first, those
              down are the 5th, 8th, 9th, 11th, 13th and 18th.
      - id: name-khemri
        label: Answer “Khemri”
        hint: The riddle is solved, and they lose no time
        if: not knows_khemri
        explanation: >-
          This solves the puzzle. As the word is spoken, all the reeds bow south, towards the Land
          of the Dead.
        do:
          - call: the-stones-are-read

  - id: khemri
    title: Khemri
    public_title: the ruins of Khemri
    deep: lead-in
    number: 7
    origin: book
    read_aloud: >-
      For weeks you have followed footprints across the Land of the Dead, past the bones of those
      who could not keep up, with the carrion birds turning overhead. Now the stumps of a city rise
      out of the sand. Only one thing in Khemri still stands: a vast spire with a kink in it, so
      worn by the wind that you took it at first for a mountain.
    gm_notes: >-
      The spire is the Dread King’s pyramid, and has **one entrance**. Let them notice that, and that
      the city is in ruins: both expose an illusion later. If they dawdled, the app asks whether they
      are **late**. Then their provisions are gone, the footprints on the steps are hard to read,
      and Luthor has 1D6 more Zombies.
    stopping_point: >-
      The travelling is done, and the next evening can start with the board laid. End as they find
      the one doorway, with the crowbar marks still bright on it.
    looks:
      - if: king_dead
        read_aloud: >-
          You climb out into a light that hurts. The wind is already filling the footprints, and the
          birds have gone from the spire.
        gm_notes: The King is destroyed. Going home ends the campaign.
      - if: entrance_sealed
        read_aloud: Where the doorway was there is a wall of stone, with a seam too fine for a knife.
    icon: great-pyramid
    floor: sandstone
    props:
      - {icon: great-pyramid, x: 2, y: 1, size: 1.9, colour: yellow, light: 4, solid: true}
      - {icon: ancient-columns, x: 0.5, y: 4.5}
      - {icon: desert-skull, x: 4.5, y: 7.5, size: 0.6}
    exits:
      - to: steps-down
        label: The doorway in the spire
        found_if: spire_entrance_found
        open_if: king_dead or not entrance_sealed
        shut: sealed by a wall of stone
    rules:
      - id: dawdlers
        when: enter
        if: first_visit and (journeys > 8 or weeks_travelled > 26 or not knows_khemri)
        explanation: >-
          On their first arrival, decide whether they are **late** if they made more than 8
          journeys, spent more than 26 weeks on the road, or never solved the stones. A late party
          loses all its Provisions.
        do:
          - ask: They wandered, or never solved the stones. Are they late?
            id: late-to-khemri
            choices:
              - {label: "Late: Laranscheld is well ahead", do: [{call: arrive-late}]}
              - {label: In good time}
      - id: desert-left-behind
        when: leave
        if: road_length > 0
        explanation: >-
          The app drops any weeks of the desert crossing that were not played.
        do:
          - call: road-left-behind
    options:
      - id: circle-spire
        label: Walk round the spire
        hint: An hour’s walk finds the only entrance
        if: not spire_entrance_found
        do:
          - set: spire_entrance_found
          - say: >-
              It takes an hour to walk round it, and the top is lost in the glare. In all that stone
              there is a single opening, low and square. Somebody has lately cleared the sand from
              it, and the marks of the crowbars are still bright.
          - {journal: Follow the procession south, id: follow-the-procession, done: true}
          - journal: One way into the spire
            id: one-way-in
            text: >-
              We walked right round it, and there is a single opening. Somebody has lately been at
              it with crowbars.
          - recap: >-
              In the ruins of Khemri you walked round a vast, crooked spire, and found its only door
              freshly forced.
            importance: 3
      - id: climb-spire
        label: Climb the spire
        hint: A hard Strength test, or a fall for 1D6 Wounds. There is no other way in
        if: not king_dead
        who: here where standing
        once_per: adventure
        for_each_warrior: true
        purpose: folly
        do:
          - test: strength
            needs: 9
            label: Climbing the spire
            pass:
              - say: >-
                  {actor} is gone for half a day, and comes down with raw hands. In all that
                  height there is not a window, a chimney or a crack.
              - if: not spire_entrance_found
                then:
                  - set: spire_entrance_found
                  - say: From above, though, the footprints could be seen running to one low doorway.
                  - {journal: Follow the procession south, id: follow-the-procession, done: true}
              - journal: One way into the spire
                id: one-way-in
                text: "{actor} has climbed it, and the doorway at its foot is the only opening."
              - recap: "{actor} climbed the crooked spire of Khemri, and found no way in but the door."
            fail:
              - say: The stone comes away like stale cake, and {actor} comes down with it.
              - recap: "{actor} tried to climb the crooked spire of Khemri, and fell off."
                importance: 1
              - wound: 1D6
      - id: cross-the-desert
        label: Play out the desert crossing
        hint: Optional. 1 to 4 weeks, each with an Undead Hazard
        if: not 'steps-down'.visited
        once_per: adventure
        purpose: folly
        explanation: >-
          Optional, once, before they first enter the pyramid. Roll 1D6 for the length of the
          crossing: 4 weeks on 1-2, 3 on 3-4, 2 on a 5 and 1 on a 6. These count as weeks on the
          road.
        do:
          - call: road-distance
          - {set: weeks_travelled, add: road_length}
      - id: desert-week
        label: Cross the desert for a week
        hint: One Undead Hazard. Going into the spire skips the rest
        if: road_weeks_left > 0 and not party has 'road-delay' and not 'steps-down'.visited
        purpose: folly
        explanation: >-
          For each week of the crossing, roll D66 on the Undead Hazards table. Settle any delay
          before the next week. Extra weeks count as weeks on the road too.
        do:
          - {set: weeks_travelled, add: 1, if: road_week >= road_length}
          - call: road-week-of-hazard
      - id: rule-them-late
        label: Waste days in the ruins
        hint: They count as late
        if: not late and not 'steps-down'.visited
        purpose: folly
        explanation: >-
          If they linger before first entering the pyramid, they are **late**, and lose all their
          Provisions.
        do:
          - call: arrive-late
      - id: dig-out-the-door
        label: Dig round the sealed door
        hint: For those shut outside. It takes days, so they count as late
        if: entrance_sealed and not king_dead
        explanation: >-
          If the entrance is sealed and the King is not yet destroyed, those outside can dig down to
          the counterweight and open it. That takes days: if they were not **late** already they are
          now, and lose their Provisions.
        do:
          - {set: entrance_sealed, to: false}
          - say: After days of digging you find the counterweight, and the stones grind apart.
          - journal: The entrance is open again
            id: entrance
            text: It took days of digging to find the counterweight.
          - recap: >-
              You dug for days round the sealed door of the spire, until you found the
              counterweight.
          - {call: arrive-late, if: not late}

procedures:
  - id: the-stones-are-read
    title: The stones are read
    do:
      - set: knows_khemri
      - say: >-
          Khemri. As the word is spoken the reeds bow, all together and all one way: south, towards
          the Land of the Dead.
      - {journal: Make sense of the fallen stones, id: read-the-stones, done: true, if: counted_stones}
      - journal: The answer is Khemri
        id: khemri
        text: >-
          When we spoke that name in the stone circle, the reeds all bowed south, towards the Land
          of the Dead.
      - recap: >-
          You spoke the name of Khemri among the stones in the marsh, and every reed bowed south.
        importance: 3

  - id: arrive-late
    title: Late to the pyramid
    do:
      - set: late
      - say: It has all taken too long. The last of the food is gone, and the waterskins hang slack.
      - recap: You lost so much time that the food ran out in the ruins of Khemri.
      - take: here.things where it is 'provisions'

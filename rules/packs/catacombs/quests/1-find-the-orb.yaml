adventures:
  - id: catacombs-1
    title: "Catacombs 1: Find the Orb of Chalcidar"
    origin: book
    tags: [by-the-die]
    ruleset: warhammer-quest
    pitch: Ransack a necromancer’s keep for the one thing that his king fears.
    deadliness: fair
    icon: crystal-ball
    colour: blue
    level: 1
    start: catacombs-1-briefing
    includes: [undead-travel, undead-dungeon, catacombs-quest, plot-item-recovery]
    wandering: [{set: basic_game_events}, {call: next-event-card}]
    sequel: catacombs-2
    summary: >-
      Laranscheld has hidden the one thing that might bind the Dread King. Ransack his keep for it.
    gm_notes: >-
      Each room can be searched once a turn. Draw a counter, and add every counter now out of the cup to
      a D6: 8 or more finds the Orb, unless the die is a 1. The Skull rules that room out, refills the
      cup and brings an Event card.


      If no room gives it up, the Orb is in the Throne Room, with Laranscheld. The Dread King is not in
      this adventure. Each of the Undead, or of their masters, is worth 30 gold more than usual.
    goals:
      - {until: quest_done, option: quest-search-for-orb}
      - {until: quest_leaving, option: quest-go-home}
    rules:
      - id: set-up
        when: begin
        explanation: >-
          Take the Dread King’s card out of the Event deck. Laranscheld holds the Throne Room in his
          place.
        do:
          - set: king_card_out
          - {set: throne_held_by, to: "'laranscheld'"}
      - id: record-briefing
        when: begin
        do:
          - journal: Find the Orb of Chalcidar
            id: quest-find-orb
            under: aims
            text: Gunther Laranscheld has it at Spine Mountain Keep. Search every room.
          - journal: The Twisted Spire
            id: quest-twisted-spire
            text: >-
              A worn pyramid, far to the south. Van Damneg has lain dead in it for thousands of
              years, and is stirring. The Orb is the wizards’ remedy.
          - journal: The Emperor’s bounty
            id: quest-bounty
            text: Thirty crowns more for each of Laranscheld’s creatures that you destroy.
          - journal: The old wizard
            id: quest-old-wizard
            under: people
            icon: wizard-face
            text: The eldest of nine in Altdorf. He sent you after the Orb.
          - recap: >-
              An old wizard in Altdorf sent you to Spine Mountain Keep, to take back the Orb of
              Chalcidar from Gunther Laranscheld.
      - id: deal-the-dungeon
        when: arrived
        do:
          - deal: catacombs-1-dungeon
            entrance: dungeon-entrance
            objective: [throne-room-card]
            always: [hall-of-death-card, chasm-of-despair-card, flames-of-khazla-card]
      - id: the-necromancers-household
        when: throne_room_guards
        explanation: >-
          Do not roll for the Throne Room’s guards. Place **1D3 Tomb Guardians, 2D6 Skeleton
          Archers, Laranscheld and Luthor**.
        do:
          - let: {cancelled: true}
          - call: quest-orb-guards
      - id: imperial-bounty
        when: reward
        if: target is 'undead' or target is 'necromancer' or target is 'luthor'
        explanation: >-
          Each Undead monster or Necromancer slain is worth 30 gold more than usual, and so is
          Luthor.
        do:
          - let: {bounty: bounty + 30}
      - id: hand-it-over
        when: home_again
        explanation: >-
          Once home, the Warriors hand over the Orb.
        do:
          - if: party has 'orb-of-chalcidar'
            then:
              - journal: Take the Orb back to the wizards
                id: quest-return-orb
                done: true
                text: They have it again.
              - recap: You brought the Orb of Chalcidar home to the wizards.
          - take: party.things where it is 'orb-of-chalcidar'
    options:
      - id: quest-search-for-orb
        label: Search the room for the Orb
        hint: "It takes the turn. Draw a counter and roll a D6: they must make 8, with {quest_search_total} from earlier counters"
        if: not quest_done and (place is 'room' or place is 'throne-room-card') and not place.quest_no_orb
        once_per: turn
        explanation: >-
          In the Throne Room, a search always finds the Orb. In any other room it takes a turn: draw
          one of the six counters, and keep it out of the cup.


          - **A number:** roll 1D6 and add every counter now out. A total of 8 or more finds the
          Orb, unless the die is a 1.

          - **The Skull:** the Orb is not in this room. Put all the counters back, and draw an Event
          card.


          The Orb lies under a loose stone with Laranscheld’s savings. Each Warrior takes a Treasure
          card, and the quest is achieved.
        do:
          - if: place is 'throne-room-card'
            then: [{call: quest-orb-found}]
            else: [{call: quest-orb-search}]

deeps:
  - {id: catacombs-1-outside, title: Before and after, adventure: catacombs-1, dungeon: false, floor: earth}
  - {id: catacombs-1-dungeon, title: Spine Mountain Keep, adventure: catacombs-1, floor: granite}

locations:
  - id: catacombs-1-briefing
    title: The Wizards’ Commission
    public_title: a cold room in Altdorf
    deep: catacombs-1-outside
    fights: [{title: The Throne Room, do: [{call: quest-orb-guards}]}]
    read_aloud: >-
      Nine wizards have been arguing since breakfast, and the eldest has slipped out to talk to you.
      “Far to the south there is a pyramid, so worn that people take it for a mountain. They call it the
      Twisted Spire. Its tenant, Van Damneg, has been dead for some thousands of years, and we have
      reason to think that he is getting over it.


      “We had a remedy, the Orb of Chalcidar. We also had a colleague, Gunther Laranscheld. Both are now
      at Spine Mountain Keep. Turn out every room until you find the Orb, and come away as soon as you
      like. I will only mention that the Emperor adds thirty crowns for each of that man’s creatures
      that you break.”
    looks:
      - if: road_length > 0 and road_leg == 'outward' or quest_leaving and road_leg != 'over'
        title: The Road
        public_title: the road
        read_aloud: Dust lies ahead and dust behind, and nothing that you see moving is alive.
      - if: quest_leaving
        title: Home Again
        public_title: the end of the road
        read_aloud: >-
          The old wizard turns the Orb over, looking for chips. “Good,” he says. “Don’t unpack.”

procedures:
  - id: quest-orb-guards
    title: The guards of the Orb
    origin: book
    do:
      - {spawn: tomb-guardian-basic, count: 1D3}
      - {spawn: skeleton-archer, count: 2D6}
      - call: throne-room-laranscheld
      - call: throne-room-luthor

  - id: quest-orb-search
    title: A search for the Orb
    origin: book
    do:
      - call: quest-draw-counter
      - if: quest_skull
        then:
          - set: quest_no_orb
          - {set: quest_counters_out, to: 0}
          - {set: quest_search_total, to: 0}
          - say: The Skull. There is no Orb in this room, and something has heard you finding that out.
          - emit: event_card
        else:
          - {set: quest_search_total, add: quest_counter}
          - {let: {rummage: D6}, label: "The search, with {quest_search_total} from the counters", by: actor}
          - if: rummage > 1 and rummage + quest_search_total >= 8
            then: [{call: quest-orb-found}]
            else: [{say: "Nothing yet, but there are fewer places left to look."}]
      - pass_turns: 1

  - id: quest-orb-found
    title: The Orb is found
    origin: book
    do:
      - set: quest_done
      - say: Light leaks from under a loose stone. The Orb is there, on top of the rest of Laranscheld’s savings.
      - {give: orb-of-chalcidar, to: first((here where it is 'wizard') + here), until: adventure}
      - journal: Find the Orb of Chalcidar
        id: quest-find-orb
        done: true
        text: It was under a loose stone.
      - journal: Take the Orb back to the wizards
        id: quest-return-orb
        under: aims
        text: They are waiting in Altdorf.
      - recap: You found the Orb of Chalcidar under a loose stone in Spine Mountain Keep.
        importance: 3
      - call: quest-card-each

items:
  - id: orb-of-chalcidar
    title: The Orb of Chalcidar
    origin: book
    tags: [plot]
    text: A globe of clouded crystal, always slightly warm. The wizards of the Empire want it back.

flags:
  - {id: quest_search_total, title: The counters add this to a search for the Orb, default: 0, shown: true}
  - {id: quest_no_orb, title: The Orb is not in this room, per_place: true}

chapters:
  - id: guide-1-plot
    title: The stolen Orb
    adventure: catacombs-1
    origin: book
    part: plot
    text: >-
      Van Damneg, the Dread King, is stirring in his pyramid, and the wizards of the Empire cannot
      agree what to do. The Orb of Chalcidar might bind him, but his servant Laranscheld stole it
      some months ago. It is in his keep in the Black Mountains. There is no trick: the job is what
      it seems.


      The Orb is in no fixed place. **Each search makes the next more likely to find it**, until the
      Skull is drawn, and each costs a turn. A party that never searches finds it in the Throne
      Room, once Laranscheld, Luthor and their guards are beaten.


      They may go home as soon as they have it, and need never meet him. The bounty is there to
      tempt them on. The quest is lost only if they all die.

characters:
  - id: cast-1-wizard
    title: The old wizard
    adventure: catacombs-1
    origin: house
    role: The Warriors’ patron
    icon: wizard-face
    met_at: [catacombs-1-briefing]
    past: >-
      The eldest of nine who have been set to think about the Dread King. He knew Laranscheld as a
      colleague.
    motive: To get something done while the other eight are talking.
    voice: >-
      Mild and dry, and never calls anything worse than awkward. “I should not let him finish any
      sentences.”
    replies:
      - topic: The Orb
        says: >-
          “Cloudy, round and rather warm. It may bind the King. It may do better. We should like the
          chance to find out.”
      - topic: Where it is hidden
        says: “He was always one for loose flagstones. Try every room, and try not to clatter.”
      - topic: Laranscheld
        says: “A gifted man. He read one book too many.”

  - id: cast-1-laranscheld
    title: Gunther Laranscheld
    adventure: catacombs-1
    origin: book
    role: The Necromancer who stole the Orb
    monster: laranscheld-basic
    past: >-
      Once a wizard of the Celestial College, until he read the Grimoire Necris. If he is killed
      early in the dungeon, dark magic has him on his feet again in the Throne Room.
    motive: To restore the Dread King, and be paid in eternal life.
    voice: A bored lecturer, who keeps well back. “Do wipe your feet. Those were people.”
    replies:
      - topic: The Orb
        says: “I threw it down a well.” (A lie. It is in the keep.)
      - topic: The wizards
        says: “Still in committee? Then I have all the time in the world.”

  - id: cast-1-luthor
    title: Luthor
    adventure: catacombs-1
    origin: book
    role: Laranscheld’s servant
    monster: luthor
    past: >-
      A bandit from the Border Princes who tried to rob the wrong man. He is over ninety, and lives
      on his master’s elixir.
    motive: >-
      The next dose. He strikes from the dark and runs, and stands his ground only beside his
      master.
    voice: Slow, hoarse and gleeful. “Luthor sees you.”
    replies:
      - topic: The Orb
        says: “Master hid the shiny. Luthor wasn’t to look.”
      - topic: Changing sides
        says: “Have you got the drink? No. Master’s got the drink.”

adventures:
  - id: catacombs-5
    title: "Catacombs 5: Escape from the Depths"
    origin: book
    tags: [by-the-die]
    ruleset: warhammer-quest
    pitch: The cell is open, but the only way out leads past the throne.
    deadliness: hard
    icon: manacles
    colour: grey
    level: 1
    start: catacombs-5-briefing
    includes: [undead-travel, undead-dungeon, catacombs-quest]
    wandering: [{set: basic_game_events}, {call: next-event-card}]
    sequel: catacombs-6
    summary: >-
      The Warriors are prisoners, and the only way out is through the Throne Room. Every delay feeds the
      King.
    gm_notes: >-
      Each Unexpected Event sets a counter aside, face down. The app only counts them, and draws that
      many when the Warriors enter the Throne Room. With the Skull among them, the King is awake with
      his full guard. Without it, the room holds two Event cards.


      Each Warrior snatches a Treasure card on the way out.
    goals:
      - {until: quest_done, where: place is 'throne-room-card', option: quest-snatch-and-run}
      - {until: quest_leaving, option: quest-go-home}
    rules:
      - id: set-up
        when: begin
        explanation: >-
          Take the Dread King’s card out of the Event deck.
        do:
          - set: king_card_out
          # They are carried there, so there is no journey out.
          - {set: road_leg, to: "'outward'"}
      - id: record-briefing
        when: begin
        do:
          - journal: Find the way out
            id: quest-escape
            under: aims
            text: The only one is through the throne room. Be quick.
          - journal: What the prisoners are for
            id: quest-sacrifices
            text: Each one who goes to the altar brings the Dread King nearer.
          - journal: The man in the next chains
            id: quest-prisoner
            under: people
            icon: manacles
            text: He told you the way out. Then they took him.
          - recap: >-
              You were taken by the dead in the mountains, and broke out of your cell before your
              turn came for the altar.
      - id: deal-the-dungeon
        when: arrived
        do:
          - deal: catacombs-5-dungeon
            entrance: quest-cell-door
            objective: [throne-room-card]
            always: [hall-of-death-card, chasm-of-despair-card, flames-of-khazla-card]
      - id: time-runs-on
        when: unexpected_event
        order: 10
        if: quest_face_down < 6 and not quest_counters_turned
        explanation: >-
          Until they reach the Throne Room, each Unexpected Event sets one of the six counters
          aside, face down. Somewhere ahead, a gong is struck once.
        do:
          - {set: quest_face_down, add: 1}
          - say: Somewhere ahead, a gong is struck once.
      - id: turn-the-counters
        when: throne_room_guards
        explanation: >-
          When they enter the Throne Room, turn over the counters that were set aside.


          - **With the Skull among them**, the altar is wet and the Dread King is waiting. Roll for
          his guards as usual.

          - **Without it**, they are in time and the throne is empty. Draw two Event cards instead.
        do:
          - set: quest_counters_turned
          - {repeat: quest_face_down, until: quest_skull, do: [{call: quest-draw-counter}]}
          - if: quest_skull
            then:
              - say: The altar is wet, and the thing on the throne has been expecting you.
              - recap: You reached the throne room too late, and found the Dread King awake.
                importance: 3
            else:
              - let: {cancelled: true}
              - say: The throne is still empty. You are in time.
              - recap: You reached the throne room while the throne was still empty.
              - {repeat: 2, do: [{emit: event_card}]}
    options:
      - id: quest-snatch-and-run
        label: Snatch some treasure, and find the way out
        hint: A Treasure card each
        if: place is 'throne-room-card' and not quest_done
        explanation: >-
          With the Throne Room clear, a draught behind the throne shows the way out. Each Warrior
          grabs a Treasure card, and the quest is achieved.
        do:
          - set: quest_done
          - say: There is a draught behind the throne, and just time to grab one thing each.
          - journal: Find the way out
            id: quest-escape
            done: true
            text: It was behind the throne.
          - recap: You found the way out of the Dread King’s dungeons, behind his throne.
            importance: 3
          - call: quest-card-each

deeps:
  - {id: catacombs-5-outside, title: Before and after, adventure: catacombs-5, dungeon: false, floor: earth}
  - {id: catacombs-5-dungeon, title: The Dread King’s Dungeons, adventure: catacombs-5, floor: blood}

locations:
  - id: catacombs-5-briefing
    title: Taken in the Night
    public_title: a camp in the mountains
    deep: catacombs-5-outside
    fights: [{title: The Throne Room, do: [{call: throne-room-roll}]}]
    read_aloud: >-
      You remember a camp in the mountains, a sentry’s shout, and more dead faces than you could count.
      You woke in irons. The man chained next to you had been there long enough to learn the only way
      out, which is through the throne room. He also knew what the prisoners are for: each one who goes
      to the altar brings the Dread King a little nearer.


      They took him this morning. Since then you have worked a staple out of the wall, and found that
      Zombies make poor gaolers. You have your weapons back. You had better be quick.
    looks:
      - if: road_length > 0 and road_leg == 'outward' or quest_leaving and road_leg != 'over'
        title: The Road
        public_title: the road
        read_aloud: Dust lies ahead and dust behind, and nothing that you see moving is alive.
      - if: quest_leaving
        title: Home Again
        public_title: the end of the road
        read_aloud: >-
          The wizards listen gravely. You have hurt him, they agree, but nothing that you carry could
          ever finish him. They go to look something up.

rooms:
  - id: quest-cell-door
    title: Outside the Cell
    public_title: the passage outside your cell
    board: passageway
    props:
      - {icon: manacles, x: 0.5, y: 5.5, size: 0.6, colour: grey}
    read_aloud: The cell door hangs open behind you. From somewhere ahead comes the sound of chanting.

flags:
  - {id: quest_face_down, title: Catacombs counters set aside face down, default: 0, shown: true}
  - {id: quest_counters_turned, title: The face-down counters have been turned over}

chapters:
  - id: guide-5-plot
    title: Out by the throne
    adventure: catacombs-5
    origin: book
    part: plot
    text: >-
      The Warriors were overrun in their camp, and are meant for the altar. Laranscheld is scouring
      the mountains for victims, because their blood is wearing through the magic that holds the
      Dread King. The quest begins with the cell broken and their kit recovered, and there is no
      journey out.


      **It is a race, and the gong is the clock.** Each Unexpected Event is one more sacrifice, and
      one more chance in six that the King is awake when they reach the Throne Room. After six it is
      certain. The fewer turns they take, the fewer Events they risk, so let the players feel the
      cost of every rest.


      Awake or not, the room must be cleared before they can leave by it. Nothing that they carry
      can end him for good, which is the matter of the last quest.

characters:
  - id: cast-5-prisoner
    title: The man in the next chains
    adventure: catacombs-5
    origin: book
    role: A fellow prisoner, already taken
    icon: manacles
    met_at: [catacombs-5-briefing]
    past: >-
      He had been there long enough to learn the way out, and went to the altar before he could use
      it. Use his answers for what the Warriors remember of last night.
    motive: That somebody should get away.
    voice: A cracked whisper, quite calm. “Listen, because I shall not be here to say it twice.”
    replies:
      - topic: The way out
        says: “Behind the throne. I felt the draught when they took me to watch.”
      - topic: The gong
        says: “That is one of us. Count them, and do not let it get to many.”

  - id: cast-5-king
    title: Van Damneg, the Dread King
    adventure: catacombs-5
    origin: book
    role: The one for whom the blood is spilt
    monster: dread-king-basic
    past: >-
      He is bound in his far-off tomb, and every sacrifice loosens the binding. He is met only if
      the Warriors are too slow.
    motive: A few more lives.
    voice: A wet, contented hiss. “You need not… have hurried. I would have… sent for you.”
    replies:
      - topic: The other prisoners
        says: “They are… here. In a manner… of ssspeaking.”
      - topic: Being killed
        says: “With… that? Do try.”

adventures:
  - id: catacombs-3
    title: "Catacombs 3: Banish the Spirit"
    origin: book
    tags: [by-the-die]
    ruleset: warhammer-quest
    pitch: Something is rising under the temple, and only holy water will shift it.
    deadliness: deadly
    icon: ghost
    colour: teal
    level: 1
    start: catacombs-3-briefing
    includes: [undead-travel, undead-dungeon, catacombs-quest]
    wandering: [{set: basic_game_events}, {call: next-event-card}]
    sequel: catacombs-4
    summary: >-
      The Dread King’s spirit is seeping up under a temple. Find holy water, and wash him out.
    gm_notes: >-
      The Fountain of Light is in the upper half of the Dungeon deck, and holds three Event cards.
      Filling the waterskins there takes the whole party a turn. If a junction brings them to the Throne
      Room first, they must go back for the water.


      The reward, once they are home, is an objective room treasure apiece, with 200 gold.
    goals:
      - {until: quest_holy_water, where: place is 'fountain-of-light', option: quest-fill-skins}
      - {until: quest_done, where: place is 'throne-room-card', option: quest-sprinkle-water}
      - {until: quest_leaving, option: quest-go-home}
    rules:
      - id: record-briefing
        when: begin
        do:
          - journal: Draw water from the clean spring
            id: quest-fetch-water
            under: aims
            text: It is somewhere beneath the temple of Ka Sabaar.
          - journal: Carry the water to the throne
            id: quest-cleanse-throne
            under: aims
            text: The priests will pay each of you 200 gold, and something from their treasury.
          - journal: The older temple
            id: quest-older-temple
            text: >-
              The temple of Ka Sabaar stands on a much older one. The Dread King’s spirit has found
              a way out there, and Laranscheld is holding it open.
          - journal: The priests of Ka Sabaar
            id: quest-priests
            under: people
            icon: monk-face
            text: They come from the edge of Araby, where things walk in their temple at night.
          - recap: >-
              The priests of Ka Sabaar hired you to drive the Dread King’s spirit from under their
              temple.
      - id: deal-the-dungeon
        when: arrived
        do:
          - deal: catacombs-3-dungeon
            entrance: dungeon-entrance
            objective: [throne-room-card]
            always: [hall-of-death-card, chasm-of-despair-card, flames-of-khazla-card]
            upper: [fountain-of-light]
      - id: the-fountain-is-held
        when: enter
        if: first_visit and place is 'fountain-of-light'
        explanation: >-
          When they first enter the Fountain of Light, draw three Event cards.
        do:
          - {repeat: 3, do: [{emit: event_card}]}
      - id: the-priests-pay
        when: home_again
        explanation: >-
          Once home, each Warrior gets 200 gold and a roll on the Objective Room Treasure table.
        do:
          - recap: You came home, and the priests of Ka Sabaar paid what they had promised.
            importance: 1
          - {gold: 200, to: party}
          - call: quest-objective-treasure-each
    options:
      - id: quest-fill-skins
        label: Fill the waterskins at the fountain
        hint: It takes everyone the whole turn
        if: place is 'fountain-of-light' and not quest_holy_water and not any(party where absent < 1 and location != place)
        explanation: >-
          With the whole party at the Fountain of Light, filling the skins with holy water takes a
          turn. They swell, and glow along the seams.
        do:
          - set: quest_holy_water
          - say: The skins swell, and glow faintly along their seams.
          - journal: Draw water from the clean spring
            id: quest-fetch-water
            done: true
            text: Your waterskins are full.
          - recap: You filled your waterskins at the holy fountain beneath Ka Sabaar.
          - pass_turns: 1
      - id: quest-sprinkle-water
        label: Sprinkle the holy water
        if: place is 'throne-room-card' and quest_holy_water and not quest_done
        do:
          - set: quest_done
          - say: Each drop hisses where it lands. When the steam clears, this is only a cellar with a chair in it.
          - journal: Carry the water to the throne
            id: quest-cleanse-throne
            done: true
            text: The throne is only a chair now.
          - recap: You washed the Dread King’s spirit out of the throne room beneath Ka Sabaar.
            importance: 3

deeps:
  - {id: catacombs-3-outside, title: Before and after, adventure: catacombs-3, dungeon: false, floor: earth}
  - {id: catacombs-3-dungeon, title: Under the Temple of Ka Sabaar, adventure: catacombs-3, floor: marble}

locations:
  - id: catacombs-3-briefing
    title: The Priests’ Plea
    public_title: the priests’ lodging
    deep: catacombs-3-outside
    fights: [{title: The Throne Room, do: [{call: throne-room-roll}]}]
    read_aloud: >-
      The priests of Ka Sabaar have come a long way from the edge of Araby, and have not slept for most
      of it. Things walk in their temple at night. They dug to find out why, and learned that it stands
      on the roof of a much older one.


      “Your Dread King’s body is shut in his tomb,” says their leader. “The rest of him has found a
      crack, and the man Laranscheld is holding it open. There is a clean spring down there still. Carry
      its water to the throne that they have built him, and we will give each of you two hundred in gold
      and something from our treasury.”
    looks:
      - if: road_length > 0 and road_leg == 'outward' or quest_leaving and road_leg != 'over'
        title: The Road
        public_title: the road
        read_aloud: Dust lies ahead and dust behind, and nothing that you see moving is alive.
      - if: quest_leaving
        title: Home Again
        public_title: the end of the road
        read_aloud: >-
          The priests count out your pay twice, to be sure that it is enough. Then they go to bed.

flags:
  - {id: quest_holy_water, title: The waterskins are full of holy water, shown: true}

chapters:
  - id: guide-3-plot
    title: The spirit under the temple
    adventure: catacombs-3
    origin: book
    part: plot
    text: >-
      The Dread King’s body is trapped, but his spirit is not. Laranscheld has found it a way out,
      through an ancient place of dark magic that lies under the temple of Ka Sabaar. The priests
      never knew what they had built on.


      There are two things to do, in order. **Fill the waterskins at the Fountain of Light**, which
      is held in strength, and needs the whole party there. Then clear the Throne Room, where the
      King has taken shape, and sprinkle the water.


      Killing him without the water settles nothing. If they reach the throne dry, remind them of
      the spring, and let them go back. At Battle-level 1 this is among the deadliest of the six, so
      look at the forecast.

characters:
  - id: cast-3-priests
    title: The priests of Ka Sabaar
    adventure: catacombs-3
    origin: book
    role: The Warriors’ patrons
    icon: monk-face
    met_at: [catacombs-3-briefing]
    past: >-
      They keep a temple on the border of Araby and the Land of the Dead, and have been driven out
      of it by things that hunt at night.
    motive: To have it clean again, and to sleep.
    voice: >-
      Their leader is courteous, and loses the thread from tiredness. “Forgive me. Did I say that,
      or only dream it?”
    replies:
      - topic: The spring
        says: >-
          “You will come to it before the throne, if you take the right turnings. It shines. They
          hate it, and so they crowd round it.”
      - topic: The pay
        says: >-
          “Two hundred each, and a thing from the treasury. When it is done, for the treasury is in
          the temple.”

  - id: cast-3-king
    title: Van Damneg, the Dread King
    adventure: catacombs-3
    origin: book
    role: A spirit in search of a way out
    monster: dread-king-basic
    past: >-
      His body is shut in the Twisted Spire. The rest of him is gathering on a throne that
      Laranscheld has prepared.
    motive: >-
      To be free. He may be met, and struck down, before the Throne Room, and is there again when
      they arrive.
    voice: >-
      A hiss that comes from the walls as much as from him. “Did you think… that I was… the
      bonesss?”
    replies:
      - topic: The holy water
        says: “Drink it. You look… thirsty.”
      - topic: His tomb
        says: “I have… moved.”

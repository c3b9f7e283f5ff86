adventures:
  - id: catacombs-2
    title: "Catacombs 2: The Orb and the Dread King"
    origin: book
    tags: [by-the-die]
    ruleset: warhammer-quest
    pitch: Set the Orb in the throne, whatever its owner has to say about it.
    deadliness: deadly
    icon: stone-throne
    colour: red
    level: 1
    start: catacombs-2-briefing
    includes: [undead-travel, undead-dungeon, catacombs-quest, plot-item-recovery]
    wandering: [{set: basic_game_events}, {call: next-event-card}]
    sequel: catacombs-3
    summary: >-
      Carry the Orb into the Twisted Spire, and lock it into the throne before its owner wakes.
    gm_notes: >-
      Until the Orb is in its socket, a Power roll of 1 or 2 brings an Unexpected Event. The throne is
      empty at first. Each such Event in the Throne Room draws a counter, and the Skull wakes the King.


      Socketing the Orb costs its bearer an Attack, and needs a hit against Weapon Skill 2. The bearer must be
      next to the throne, which is for you to judge. With the Orb in place and the room clear, each
      Warrior takes two Treasure cards.
    goals:
      - {until: quest_orb_socketed, where: place is 'throne-room-card', option: quest-socket-orb}
      - {until: quest_done, where: place is 'throne-room-card', option: quest-loot-the-throne}
      - {until: quest_leaving, option: quest-go-home}
    rules:
      - id: set-up
        when: begin
        explanation: >-
          Take the Dread King’s card out of the Event deck, and leave his throne empty. Give the
          charged Orb of Chalcidar to the Wizard, or to another Warrior if there is none. A Power
          roll of 1 or 2 brings an Unexpected Event.
        do:
          - set: king_card_out
          - {set: throne_held_by, to: "'empty'"}
          - {set: event_on, to: 2}
          - {give: orb-of-chalcidar-charged, to: first((party where it is 'wizard') + party), until: adventure}
      - id: record-briefing
        when: begin
        do:
          - journal: Set the Orb in the Dread King’s throne
            id: quest-socket-orb
            under: aims
            text: >-
              The throne is in the Twisted Spire, and has a hollow in its back. All his strength
              comes through it.
          - journal: The Orb is charged
            id: quest-orb-charge
            text: >-
              Once only, it will briefly strengthen your blows against the dead. Everything in the
              Spire can feel it coming.
          - journal: The old wizard
            id: quest-old-wizard
            under: people
            icon: wizard-face
            text: He gave you the Orb of Chalcidar, in a hatbox.
          - recap: >-
              The wizards trusted you with the Orb of Chalcidar, to be set in the Dread King’s
              throne in the Twisted Spire.
      - id: deal-the-dungeon
        when: arrived
        do:
          - deal: catacombs-2-dungeon
            entrance: dungeon-entrance
            objective: [throne-room-card]
            always: [hall-of-death-card, chasm-of-despair-card, flames-of-khazla-card]
      - id: the-king-stirs
        when: unexpected_event
        order: 10
        if: place is 'throne-room-card' and not quest_orb_socketed and not quest_skull
        explanation: >-
          Until the Orb is in the throne, each Unexpected Event in the Throne Room also draws one of
          the six counters, which stays out of the cup. On the **Skull**, dust heaps itself on the
          throne and opens two blue eyes. Place the **Dread King** with the Grimoire Necris, and
          draw no more.
        do:
          - call: quest-draw-counter
          - if: quest_skull
            then:
              - say: Dust pours upwards from the floor and heaps itself on the throne. It opens two blue eyes.
              - recap: >-
                  You saw the Dread King take shape on his throne before the Orb was in its place.
                importance: 3
              - call: throne-room-king
    options:
      - id: quest-socket-orb
        label: Set the Orb in the throne
        hint: One Attack, against Weapon Skill 2. The bearer must be next to the throne
        if: place is 'throne-room-card' and not quest_orb_socketed
        who: here where it has 'orb-of-chalcidar-charged' and attacks_left > 0 and helpless < 1 and phase != 'monsters'
        in_fight: true
        explanation: >-
          At the throne, the bearer gives up one Attack and rolls 1D6. It takes a 4 or more with
          Weapon Skill 1 or 2, a 3 or more with 3 or 4, and a 2 or more with anything higher. It
          cannot be tried in the Monsters’ Phase.


          On a success the Orb clicks home, and Unexpected Events come only on a 1 again. On a
          failure the air shoves the bearer’s arm aside.
        do:
          # Whatever pins the bearer is beside the throne too, so the bearer stays pinned.
          - {set: height, of: actor.engaged + (here where it == actor), to: 2}
          - {give: attacks-given-up, to: actor, value: 1, until: turn, quiet: true}
          - test: 0
            needs: if(weapon_skill <= 2, 4, if(weapon_skill <= 4, 3, 2))
            label: Forcing the Orb home
            pass:
              - set: quest_orb_socketed
              - {set: event_on, to: 1}
              - {take: actor.things where it is 'orb-of-chalcidar', quiet: true}
              - say: The Orb clicks into place, and a hum that you had stopped noticing is suddenly gone.
              - journal: Set the Orb in the Dread King’s throne
                id: quest-socket-orb
                done: true
                text: It clicked into place.
              - recap: You forced the Orb of Chalcidar into the back of the Dread King’s throne.
                importance: 3
            fail:
              - say: The air round the throne shoves the arm of {actor} aside.
      - id: quest-loot-the-throne
        label: Open the tunnel behind the throne
        hint: Two Treasure cards each
        if: place is 'throne-room-card' and quest_orb_socketed and not quest_done
        explanation: >-
          With the Orb in the throne and the room clear, they find a tunnel stacked with dead
          adventurers’ gear. Each Warrior takes two Treasure cards, and the quest is achieved.
        do:
          - set: quest_done
          - say: A tunnel runs off behind the throne, stacked with the gear of those who came before you.
          - recap: >-
              You found a tunnel behind the Dread King’s throne, and the gear of those who had come
              before you.
            importance: 1
          - {repeat: 2, do: [{call: quest-card-each}]}

deeps:
  - {id: catacombs-2-outside, title: Before and after, adventure: catacombs-2, dungeon: false, floor: earth}
  - {id: catacombs-2-dungeon, title: The Twisted Spire, adventure: catacombs-2, floor: sandstone}

locations:
  - id: catacombs-2-briefing
    title: The Orb Is Entrusted
    public_title: a cold room in Altdorf
    deep: catacombs-2-outside
    fights: [{title: The Throne Room, do: [{table: throne-room-monsters}]}]
    read_aloud: >-
      The Orb comes back to you in a hatbox. “All his strength comes through his throne,” says the old
      wizard. “There is a hollow in the back of it. Put this in the hollow, and he is corked, like a
      wasp in a bottle.


      “We have charged it for you. Call on it, and for a few breaths your blows will go through the dead
      like a spade through snow. That works once. I should add that everything in the Twisted Spire will
      be able to feel it coming.”
    looks:
      - if: road_length > 0 and road_leg == 'outward' or quest_leaving and road_leg != 'over'
        title: The Road
        public_title: the road
        read_aloud: Dust lies ahead and dust behind, and nothing that you see moving is alive.
      - if: quest_leaving
        title: Home Again
        public_title: the end of the road
        read_aloud: >-
          The wizards hear you out, and order wine. Only the eldest asks whether a cork can keep in a
          smell.

items:
  - id: orb-of-chalcidar-charged
    title: The Orb of Chalcidar (charged)
    origin: book
    tags: [plot, orb-of-chalcidar]
    text: >-
      It fits a socket in the Dread King’s throne. Once in the adventure it can give every Warrior +2
      damage against the Undead in close combat, for one turn.
    options:
      - id: quest-release-orb
        label: Release the power of the Orb
        if: fighting
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - say: The Orb clears, and every blade takes on its light.
          - {give: chalcidars-might, to: party, until: turn}

traits:
  - id: chalcidars-might
    title: Might of Chalcidar
    origin: book
    group: state
    text: +2 damage against the Undead in close combat, this turn.
    modifiers: {damage_bonus: "if(foe is 'undead' and not missile, 2, 0)"}

flags:
  - {id: quest_orb_socketed, title: The Orb is in the throne, shown: true}

chapters:
  - id: guide-2-plot
    title: Corking the King
    adventure: catacombs-2
    origin: book
    part: plot
    text: >-
      The Dread King draws his strength through his throne. With the Orb set in its back, he is shut
      in his tomb. The Wizard carries it, if there is one, and the whole pyramid can feel it coming,
      so **Unexpected Events are twice as common** until it is in place.


      The throne is guarded but empty. Each Unexpected Event in that room may wake him, and the
      sixth is certain to. So the right play is to **get the bearer to the throne at once**, and
      kill the guards afterwards. If he does wake, the Orb must still be set and he must be killed
      as well.


      The Orb’s one charge is best kept for that room, and spending it does not spoil it for the
      socket. If its bearer dies, another Warrior takes it up.


      They have trapped only his body, as the next quest shows.

characters:
  - id: cast-2-wizard
    title: The old wizard
    adventure: catacombs-2
    origin: house
    role: The Warriors’ patron
    icon: wizard-face
    met_at: [catacombs-2-briefing]
    past: The eldest of the nine wizards, who have at last agreed on a plan.
    motive: To have the King shut in. He doubts that it will be enough.
    voice: Mild and dry. “Do not drop it. We have no other hatbox.”
    replies:
      - topic: Setting the Orb
        says: “The throne will push back. Treat it as you would a man with a shield.”
      - topic: Whether it will kill him
        says: “It will keep him indoors. At his age that is much the same thing, one hopes.”

  - id: cast-2-king
    title: Van Damneg, the Dread King
    adventure: catacombs-2
    origin: book
    role: The Liche Lord of the Twisted Spire
    monster: dread-king-basic
    past: >-
      One of the first followers of Nagash. He has outlasted his body by thousands of years, and
      rules his servants by will alone.
    motive: To keep the Orb from his throne.
    voice: A slow hiss, and one lifted finger. “Bring it… closer. No. Not… that close.”
    replies:
      - topic: The Orb
        says: “A bauble. It can do… nothing.” (A lie.)
      - topic: Mercy
        says: “You will be… kept.”

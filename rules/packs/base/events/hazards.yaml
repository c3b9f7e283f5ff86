# Each may let `another_card` or `treasure_found` be true, for whoever drew the card to act on.
procedures:
  - id: cave-in-event
    title: Cave-in
    origin: community
    do:
      - if: place is 'room' and count(places where it.visited and it is 'room') == 1
        then:
          - note: The roof holds in the first room. Another card is drawn.
          - let: {another_card: true}
        else:
          - say: A prop snaps, and stones begin to drop. By the end of next turn there will be no room here.
          - note: >-
              Nobody is pinned. By the card, rubble blocks every door but the way in. The app leaves
              them open, so that the quest can still be finished.
          - after: 1
            id: cave-in-event
            label: The roof comes down
            do:
              - surprise: The roof comes down on {here}
                if: any(here)
                do: [{kill: here}, {banish: monsters}]

  - id: dead-body-event
    title: Dead Body
    origin: community
    do:
      - each: random(here where standing)
        do:
          - say: >-
              A tomb robber lies where he fell, both arms wrapped round a satchel. {actor} works it
              loose and undoes the strap.
          - {table: robbers-satchel, by: actor, label: In the satchel}
      - let: {another_card: true}

  - id: dying-dwarf-event
    title: Dying Dwarf
    origin: community
    do:
      - say: A Dwarf sits against the wall with three arrows in him. He holds out a key, and is done.
      - {give: dying-dwarfs-key, to: random(here)}
      - let: {another_card: true}

  - id: portcullis-event
    title: Portcullis
    origin: community
    do:
      - say: An iron grating crashes down across the way that you came.
      - if: party has 'dying-dwarfs-key'
        then: [{say: The dead Dwarf’s key fits its lock.}]
        else: [{note: "Until they have the Dying Dwarf’s key, do not let them go back through it."}]
      - let: {another_card: true}

  - id: old-bones-event
    title: Old Bones
    origin: community
    do:
      - say: The floor here is ankle-deep in bones, and something glints among them.
      - table: old-bones-finds

  - id: scorpions-event
    title: Scorpions
    origin: community
    do:
      - each: random(here where standing)
        do:
          - say: A dozen pale scorpions pour from a crack and swarm up the legs of {actor}.
          - let: {crushed: "min((actor.damage_dice)D6 + actor.strength, 12)"}
            label: "{actor} stamps on the scorpions"
            by: actor
          - gold: 5 x crushed
          - {wound: 12 - crushed, if: crushed < 12}
      - let: {another_card: D6 <= 3}

  - id: trap-event
    title: Trap
    origin: community
    do:
      - each: random(here where standing)
        do:
          - say: A flagstone sinks an inch under the foot of {actor}.
          - {table: event-traps, by: actor, label: "What {actor} has set off"}
      - let: {another_card: D6 <= 3}

items:
  - id: dying-dwarfs-key
    title: Portcullis key
    origin: community
    tags: [equipment]
    text: It raises a fallen portcullis.

tables:
  - id: robbers-satchel
    title: The robber’s satchel
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Poison gas
        do:
          - say: A flask breaks inside, and green fumes roll out over everyone.
          - {wound: 1D6, to: here}
      - roll: 2-3
        title: A spring blade
        do:
          - say: The robber guarded his takings with a blade on a spring.
          - wound: 2D6
      - {roll: 4-6, title: Gold, do: [{gold: 1D6 x 100}]}

  - id: old-bones-finds
    title: Among the old bones
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: A snapping skull
        do:
          - say: The glint is a gold tooth, and its owner can still bite.
          - {wound: 1D6, to: random(here where standing)}
      - roll: 2-3
        title: Nothing, and another card
        do:
          - say: It is only broken glass, and the search has made a good deal of noise.
          - let: {another_card: true}
      - roll: 4-5
        title: A few coins, and another card
        do:
          - {gold: 1D6 x 10, to: here}
          - let: {another_card: true}
      - roll: 6
        title: Coins and a Treasure card
        do:
          - {gold: 2D6 x 10, to: here}
          - let: {treasure_found: true}

  - id: event-traps
    title: The trap
    tags: [minor]
    origin: community
    rows:
      - roll: 1
        title: Darts
        do:
          - say: Darts hiss from both walls.
          - {wound: 1D6, to: here}
      - roll: 2-5
        title: A pit
        do:
          - say: The floor tips {actor} into a pit. Its sides are rough enough to climb.
          - wound: 2D6
      - roll: 6
        title: A hidden niche
        do:
          - say: A panel slides back, with something left behind it.
          - let: {treasure_found: true}

  - id: roleplay-book-events
    title: Dungeon Events
    stands_for: "Roleplay Book: Dungeon Events Table"
    rows:
      - {roll: 1, title: Trap, do: [{call: trap-event}]}
      - {roll: 2, title: Scorpions, do: [{call: scorpions-event}]}
      - {roll: 3, title: Dead Body, do: [{call: dead-body-event}]}
      - {roll: 4, title: Old Bones, do: [{call: old-bones-event}]}
      - roll: 5
        title: A loose block
        do:
          - each: random(here where standing)
            do:
              - say: Grit patters on the head of {actor}, and a block of the ceiling follows it.
              - {test: initiative, label: Jumping clear, fail: [{wound: 1D6}]}
      - roll: 6
        title: A clean spring
        do:
          - say: Cold, clean water wells from a crack. It is the first good thing in this place.
          - {heal: 1D3, to: here}

  - id: warrior-counter
    title: A Warrior counter
    tags: [minor]
    origin: community
    dice: 1
    rows:
      - roll: 1
        do: [{each: random(here), do: [{say: "The counter drawn is that of {actor}."}]}]

# `dungeon-card` puts a card in the deck, and `room` makes entering it an event.
rooms:
  - id: dungeon-entrance
    title: The Way In
    public_title: the foot of the stairs
    board: stairway
    read_aloud: >-
      Worn steps lead down out of the daylight. You trim the lantern, agree who goes first, and
      try not to think about the smell.
  - id: passageway-card
    title: Passageway
    public_title: a passageway
    origin: community
    tags: [dungeon-card]
    board: passageway
    copies: 7
    read_aloud: A bare passage runs on beyond the reach of the lantern.
  - id: stairway-card
    title: Stairway
    public_title: a stairway
    origin: community
    tags: [dungeon-card]
    board: stairway
    read_aloud: More steps, hollowed in the middle, go further down.
  - id: corner-card
    title: Corner
    public_title: a corner
    origin: community
    tags: [dungeon-card]
    board: corner
    read_aloud: The passage turns sharply. Anything might be standing just round the bend.
  - id: t-junction-card
    title: T-Junction
    public_title: a junction
    origin: community
    tags: [dungeon-card]
    board: t-junction
    copies: 3
    ways_on: 2
    read_aloud: The way divides, and neither branch looks any kinder than the other.
  - id: circle-of-power
    title: Circle of Power
    public_title: a room with a painted circle
    origin: community
    tags: [dungeon-card, room, own-scenery]
    board: dungeon-room
    props:
      - {icon: pentacle, x: 2, y: 2, size: 2.6, colour: violet, light: 3}
    read_aloud: A ring of signs has been painted on the floor. The dust will not settle inside it.
  - id: dungeon-cell
    title: Dungeon Cell
    public_title: a cell
    origin: community
    tags: [dungeon-card, room, own-scenery]
    board: dungeon-room
    props:
      - {icon: manacles, x: 0.5, y: 0.5, colour: grey}
      - {icon: empty-wood-bucket-handle, x: 3.5, y: 0.5, size: 0.6}
      - {icon: round-straw-bale, x: 3.5, y: 3.5, size: 0.7, colour: yellow}
    read_aloud: Mouldy straw, a bucket, and a tally of days scratched all the way round the walls.
  - id: guard-room-card
    title: Guard Room
    public_title: a guard room
    origin: community
    tags: [dungeon-card, room, own-scenery]
    board: dungeon-room
    props:
      - {icon: table, x: 0.5, y: 0.5, size: 0.9, solid: true}
      - {icon: bar-stool, x: 1.3, y: 0.35, size: 0.5}
      - {icon: torch, x: 3.5, y: 0.5, size: 0.7, colour: orange, light: 2.5}
    read_aloud: Stools stand round a table, where a game of knucklebones was left unfinished.
  - id: monsters-lair
    title: Monsters’ Lair
    public_title: a reeking den
    origin: community
    tags: [dungeon-card, room, own-scenery]
    board: dungeon-room
    floor: earth
    props:
      - {icon: ribcage, x: 0.5, y: 0.5}
      - {icon: crossed-bones, x: 3.5, y: 0.6, size: 0.6}
      - {icon: broken-bone, x: 3.4, y: 3.5, size: 0.6}
    read_aloud: Something sleeps here, on a heap of rags, and is untidy with its food.
  - id: torture-chamber
    title: Torture Chamber
    public_title: a torture chamber
    origin: community
    tags: [dungeon-card, room, own-scenery]
    board: dungeon-room
    floor: blood
    props:
      - {icon: meat-hook, x: 0.5, y: 0.5, colour: grey}
      - {icon: fire-bowl, x: 3.5, y: 0.5, colour: orange, light: 2.5, solid: true}
      - {icon: manacles, x: 0.5, y: 3.5, size: 0.7, colour: grey}
    read_aloud: Hooks and irons hang in order of size. Somebody has kept them oiled.
  - id: well-of-doom
    title: Well of Doom
    public_title: a room with a well
    origin: community
    tags: [dungeon-card, room]
    board: dungeon-room
    props:
      - {icon: well, x: 3.4, y: 0.6, size: 1.1, solid: true}
    read_aloud: A shaft gapes in the floor. You kick a pebble in, and give up waiting for the splash.

  - id: fighting-pit-card
    title: Fighting Pit
    public_title: a hall with a sunken arena
    origin: community
    tags: [objective, own-scenery]
    board: objective-room
    floor: sandstone
    props:
      - {icon: crossed-swords, x: 2, y: 3, size: 1.8, colour: red}
      - {icon: torch, x: 0.5, y: 0.5, size: 0.7, colour: orange, light: 3}
      - {icon: torch, x: 3.5, y: 0.5, size: 0.7, colour: orange, light: 3}
    zones:
      - {x: 0, y: 6, width: 4, height: 2}
    ways_on: 0
    read_aloud: Tiers of benches look down on a pit of sand, which is darker in some places than in others.
  - id: firechasm
    title: Firechasm
    public_title: a hall split by fire
    origin: community
    tags: [objective, own-scenery]
    board: objective-room
    floor: basalt
    props:
      - {icon: fire, x: 0.5, y: 2.5, size: 0.95, colour: orange, light: 2.5, solid: true}
      - {icon: rope-bridge, x: 2, y: 2.5, size: 1.5, colour: orange}
      - {icon: fire, x: 3.5, y: 2.5, size: 0.95, colour: orange, light: 2.5, solid: true}
    zones:
      - {x: 0, y: 6, width: 4, height: 2}
    ways_on: 0
    read_aloud: A glowing crack cuts the hall in two. The bridge across it is made, unwisely, of rope.
  - id: fountain-of-light
    title: Fountain of Light
    public_title: a hall with a shining fountain
    origin: community
    tags: [objective, own-scenery]
    board: objective-room
    floor: marble
    props:
      - {icon: water-fountain, x: 2, y: 2, size: 1.8, colour: teal, light: 4, solid: true}
    zones:
      - {x: 0, y: 6, width: 4, height: 2}
    read_aloud: Water leaps from a marble basin, and gives off a light of its own that throws no shadows.
  - id: idol-chamber
    title: Idol Chamber
    public_title: the hall of an idol
    origin: community
    tags: [objective, own-scenery]
    board: objective-room
    props:
      - {icon: minotaur, x: 2, y: 1, size: 1.7, colour: yellow, solid: true}
      - {icon: fire-bowl, x: 0.5, y: 0.5, colour: red, light: 2.5, solid: true}
      - {icon: fire-bowl, x: 3.5, y: 0.5, colour: red, light: 2.5, solid: true}
    zones:
      - {x: 0, y: 6, width: 4, height: 2}
    ways_on: 0
    read_aloud: A horned idol squats at the top of some steps, with its hands held out for more.
  - id: tomb-chamber-card
    title: Tomb Chamber
    public_title: a great tomb
    origin: community
    tags: [objective, own-scenery]
    board: objective-room
    props:
      - {icon: coffin, x: 2, y: 1, size: 1.7, solid: true}
      - {icon: candles, x: 0.5, y: 0.5, size: 0.7, colour: yellow, light: 2}
      - {icon: candles, x: 3.5, y: 0.5, size: 0.7, colour: yellow, light: 2}
    zones:
      - {x: 0, y: 6, width: 4, height: 2}
    ways_on: 0
    read_aloud: A stone coffin lies on a platform at the far end. Its lid has been chained down.

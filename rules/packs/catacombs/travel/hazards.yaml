# A hazard that cannot end at once gives out a trait tagged `road-delay`. That trait's rules carry it
# on, so the table can be rolled in any adventure, and nobody travels while anyone has one.
tables:
  - id: undead-hazards
    title: Undead Hazards
    origin: book
    dice: D66
    rows:
      - roll: 11-12
        title: The Restless Dead
        do:
          - each: random(here)
            do:
              - say: >-
                  You make camp among what seem to be stones, and prove to be helmets. {actor} has
                  the watch, and so is the only one awake when two dead armies get up and fight
                  their battle again, straight through the sleepers.
              - call: hazard-night-watch

      - roll: 13-15
        title: The March of the Dead
        do:
          - say: >-
              Under a full Mórrslieb an army goes by your fire, thousands strong and not one of them
              breathing. They keep perfect time. You notice that your own foot is tapping.
          - {test: toughness, who: here, one_fails: false, label: Resisting the march}
          - if: any(passed)
            then:
              - {call: hazard-chase, if: any(failed)}
            else:
              - say: One by one you take your places in the column. It never halts.
              - kill: failed
              - call: hazard-over

      - roll: 16-21
        title: Tomb Chamber
        do:
          - say: >-
              A cairn as big as a hill stands over the track. Its door is sealed, and the writing on
              the seal will not keep still.
          - ask: Do they open the cairn? On a 1 it can kill, and on a 5 or 6 it pays.
            id: hazard-cairn
            choices:
              - {label: Walk on}
              - {label: Break the seal, do: [{table: hazard-cairn-results}]}

      - roll: 22-24
        title: Tomb
        do:
          - say: A spark of gold on the horizon at dawn has become, by evening, a small pyramid with an open door.
          - ask: Do they go in? It is one fight, for a piece of objective room treasure each.
            id: hazard-pyramid
            choices:
              - {label: Walk on}
              - label: Go in
                do:
                  - note: Lay a corridor, one doorway and an objective room. The Warriors start in the corridor.
                  - {give: hazard-in-the-pyramid, to: here, until: adventure, quiet: true}
                  - call: undead-monsters
                  - {call: hazard-pyramid-won, if: not fighting and party has 'hazard-in-the-pyramid'}

      - roll: 25-31
        title: Landslide
        do:
          - say: The ledge is a yard wide. A pebble bounces off it, then a dozen, and then the mountain follows them.
          - test: initiative
            who: here
            one_fails: false
            label: Saving a pack from the rocks
            fail:
              - let: {treasures: actor.things where it is 'magic' and not (it is 'plot' or it is 'cursed')}
              - if: any(treasures)
                then:
                  - say: "{actor} gets clear, but a strap breaks, and something goes over the edge."
                  - take: random(treasures)
                else:
                  - say: "{actor} gets clear, and for once is glad to own nothing precious."

      - roll: 32-35
        title: Sand Storms
        text: An uneventful week.
        do:
          - say: >-
              For seven days you eat sand, sleep in sand and see nothing else. When the wind drops
              you are, to general surprise, exactly where you meant to be.

      - roll: 36-42
        title: The Desert Shrine
        do:
          - say: >-
              In a fold of the rocks, sweet water wells from the top of an altar. The worn letters
              on its side ask for a present before you drink.
          - {each: here, do: [{call: hazard-offering}]}

      - roll: 43-46
        title: Lost City
        do:
          - say: >-
              You hurry down towards orchards and a river, and they go out like a candle. All round
              you are the streets of a dead city, and every one of them looks like the last.
          - let: {weeks_lost: 2}
          - call: road-lengthens

      - roll: 51-55
        title: Vale of Gloom
        do:
          - say: >-
              The desert stops at a ravine that runs out of sight both ways. The noon sun gets only
              a little way into it. A goat track goes further.
          - ask: Through the Vale of Gloom, or round it in 1D6 more weeks?
            id: hazard-vale
            choices:
              - label: Climb down
                do: [{call: vale-entered}]
              - label: Go round
                do:
                  - {let: {weeks_lost: D6}, label: Weeks to go round the ravine}
                  - call: road-lengthens

      - roll: 56-62
        title: Bat Swarm
        do:
          - say: The stars go out from one side of the sky to the other, and the dark comes down squeaking. Thirty bats!
          - call: hazard-bats

      - roll: 63-66
        title: Hounds of Nagash
        do:
          - say: >-
              You are pitching camp under an obelisk when a lion made of golden light bursts past,
              and spares you one look. Behind it come horns, red-eyed jackals and black chariots.
          - ask: Do they come between the hunt and the lion? Hiding costs each a point of Luck.
            id: hazard-hounds
            choices:
              - label: Bar the way
                do: [{call: hazard-hunt}]
              - label: Hide
                do:
                  - say: The hunt goes by. The obelisk’s shadow lies on each of you in turn, and takes something.
                  - each: here
                    do:
                      - if: actor.luck > 0
                        then: [{adjust: luck, by: -1}]
                        else: [{adjust: toughness, by: -1}]

  - id: hazard-cairn-results
    title: Inside the cairn
    tags: [minor]
    origin: book
    rows:
      - roll: 1
        title: The doorway falls in
        do:
          - say: The light goes out. Behind you, the stone over the door cracks across.
          - {test: initiative, who: here, one_fails: false, label: Leaping for the door}
          - if: any(failed)
            then:
              - say: The rubble settles with {failed} behind it. The knocking stops at sunset.
              - kill: failed
              - call: hazard-over
      - roll: 2-4
        title: Panic
        text: No harm is done.
        do:
          - say: >-
              Somebody is weeping, just too low to hear. Nobody remembers deciding to run, but here
              you all are outside, face down and panting.
      - roll: 5
        title: The giant king stirs
        do:
          - say: >-
              A crowned skeleton, half as tall again as a man, sits knee-deep in riches. It lifts a
              finger. You snatch the nearest thing and leave.
          - call: event-treasure
      - roll: 6
        title: The gifts of King Eppechotumis
        do:
          - say: >-
              A golden stair leads to a jewelled coffin. Each of you reads the words above it in the
              speech of home: King Eppechotumis sleeps here, and has a gift for any guest who bows.
          - call: hazard-treasure-each

procedures:
  # Safe to call at any time: it waits for whatever is still going on.
  - id: hazard-over
    title: The hazard is over
    do:
      - call: hazard-marchers-forsaken
      - {take: dead.things where it is 'road-delay', quiet: true}
      - if: party has 'hazard-marching' and not (fighting or party has 'vale-wandering')
        then:
          - say: At last you overtake the column, and drag {party where it has 'hazard-marching'} out of the ranks.
          - {take: party.things where it is 'hazard-marching', quiet: true}
      - if: not any(party) and not hazard_claimed_all
        then:
          - set: hazard_claimed_all
          - finish: lost

  - id: hazard-marchers-forsaken
    title: No rescuer is left
    do:
      - if: party has 'hazard-marching' and not any(party where not it has 'hazard-marching')
        then:
          - say: Nobody is left to go after {party}, who will be marching still when the world ends.
          - kill: party

  - id: hazard-night-watch
    title: The watch faces Terror 10
    origin: book
    do:
      - let: {steeled: false}
      - {call: shrine-calm-offered, if: actor has 'shrine-calm' and actor.level + actor.nerve < 10}
      - if: not steeled
        test: level
        bonus: nerve
        needs: 11
        one_fails: false
        luck: false
        label: Terror 10
        fail:
          - {let: {haunted_for: D6}, label: "Adventures for which {actor} is haunted", by: actor}
          - let: {haunted_for: "max(haunted_for, (actor.things where it is 'hazard-haunted').value)"}
          - {take: actor.things where it is 'hazard-haunted', quiet: true}
          - {give: hazard-haunted, to: actor, value: haunted_for}

  - id: hazard-chase
    title: After the marchers
    origin: book
    do:
      - say: With empty faces, {failed} will not be held back, and the column closes round them. The rest give chase.
      - {give: hazard-marching, to: failed, until: adventure}
      - let: {weeks_lost: 2}
      - call: road-lengthens
      - note: Only {here} will face this next hazard.
      - table: undead-hazards
      - call: hazard-over

  - id: hazard-treasure-each
    title: Objective room treasure for everyone
    do:
      - each: here
        do:
          - let: {holder: actor, value: 0}
          - call: objective-room-treasure

  - id: hazard-pyramid-won
    title: The pyramid is cleared
    origin: book
    do:
      - {take: (party + dead).things where it is 'hazard-in-the-pyramid', quiet: true}
      - say: Nothing else stirs. There is a grave gift here for each of you, and the way out is open.
      - call: hazard-treasure-each

  - id: hazard-bats
    title: Thirty bats
    origin: book
    do:
      - let: {bats: 30, swatters: here}
      - repeat: count(here)
        until: bats == 0
        do:
          - each: first(swatters where initiative == max(swatters.initiative))
            do:
              - let: {swatted: "min(D6 + actor.strength, bats)"}
                label: "{actor} lays about the bats"
                by: actor
              - let: {bats: bats - swatted, swatters: swatters where it != actor}
              - gold: swatted x 5
      - if: bats > 0
        then:
          - say: "Bats that get through: {bats}. By morning every bite has festered."
          - each: here
            do:
              - wound: bats
              - {give: hazard-bat-bites, to: actor, value: "min(bats, actor.wounds - 1)", until: adventure}
        else:
          - say: Not one of them gets to bite.

  - id: hazard-hunt
    title: The hunters of Nagash
    origin: book
    do:
      - {let: {hunters: 2D6 + party_level}, label: The number of hunters}
      - let: {lion_friends: here}
      - each: here
        do:
          - if: hunters > 0
            then:
              - let: {unhorsed: "min(D6 + actor.weapon_skill, hunters)"}
                label: "{actor} meets the charge"
                by: actor
              - let: {hunters: hunters - unhorsed}
              - say: "{actor} cuts down {unhorsed}, which leaves {hunters}."
      - if: hunters > 0
        then:
          - {spawn: hunter-of-nagash, count: hunters, ambush: true}
          - banish: monsters where it is 'hunter-of-nagash'
      - say: The last chariot goes over. Far off something roars, and you feel it like sun on your back.
      - give: hazard-lions-blessing
        to: lion_friends where alive and not it has 'hazard-lions-blessing'

flags:
  - {id: hazard_claimed_all, title: The whole party died on the road}

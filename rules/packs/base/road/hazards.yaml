tables:
  - id: travelling-hazards
    title: Travelling Hazards
    origin: community
    stands_for: "Roleplay Book: Travelling Hazards Table"
    dice: D66
    rows:
      - roll: 11
        title: Massacre
        do:
          - say: >-
              The farm is still smoking. Somebody had laid the table for six, and you dig six graves.
              One of you stands looking at the tracks for a long time.
          - call: journey-draw-lots
          - each: random(party where journey_lot == max(party.journey_lot))
            do:
              - {let: {die: D6}, label: "{actor} reads the tracks", by: actor}
              - {give: grudge-goblins, to: actor, value: "'goblin'", if: die == 1}
              - {give: grudge-skaven, to: actor, value: "'skaven'", if: die == 2}
              - {give: grudge-orcs, to: actor, value: "'orc'", if: die == 3}
              - {give: grudge-dark-elves, to: actor, value: "'dark-elf'", if: die == 4}
              - {give: grudge-chaos-warriors, to: actor, value: "'chaos-warrior'", if: die == 5}
              - {give: grudge-beastmen, to: actor, value: "'beastman'", if: die == 6}

      - roll: 12
        title: Fire
        do:
          - say: The inn promised a warm welcome. At three in the morning it delivers, and you all leave by the windows.
          - each: party
            at_once: true
            do:
              - {let: {die: D6}, label: "{actor} grabs for a purse", by: actor}
              - if: die == 1
                then:
                  - say: Half of {actor}’s gold is now part of the floor.
                  - gold: 0 - actor.gold / 2
              - if: die == 6
                then:
                  - say: "{actor} rescues an extra purse, and somehow never finds the owner."
                  - gold: 1D6 x 50

      - roll: 13
        title: Chapel
        do:
          - say: A wayside chapel has half a roof, one priest and a collecting box in excellent repair.
          - each: party where gold >= 20
            at_once: true
            do:
              - ask: Does {actor} give 20 gold? On a 4 or more it brings 1 Starting Wound, for good.
                id: journey-chapel
                who: actor
                choices:
                  - label: Give 20 gold
                    do:
                      - gold: -20
                      - {let: {die: D6}, label: "{actor} prays", by: actor}
                      - if: die >= 4
                        then: [{adjust: wounds, by: 1}]
                        else: [{say: "{actor} gets cold knees, and the thanks of the roof."}]
                  - {label: Admire the architecture}

      - roll: 14
        title: Quake
        do:
          - say: The ground clears its throat. When you get up, the road carries on as before, on the far side of a chasm.
          - ask: How do you get past the chasm? No animal or cart can cross by rope.
            id: journey-quake
            who: &leader first((party where it has 'lantern') + party)
            choices:
              - {label: Go back and start again, if: journey_goal, do: [{call: journey-restarts}]}
              - {label: "Go round, and lose a week", if: not journey_goal, do: [{call: journey-loses-a-week}]}
              - label: Cross by rope, and leave it behind
                if: any(party.things where it is 'rope' and not it is 'plot')
                do:
                  - say: You cross hand over hand. Nobody volunteers to go back and untie it.
                  - take: first(party.things where it is 'rope' and not it is 'plot')
                  - take: party.things where it is 'animal' and not it is 'plot'
              - &give-up {label: On to the next adventure, if: journey_goal, do: [{call: journey-abandoned}]}

      - roll: 15
        title: Stranger
        do:
          - say: >-
              A gentleman in a good cloak offers you 40 gold each, on arrival, for your company. He
              also knows a short cut. They always do.
          - let: {promised: 40}
          - call: journey-reward-promised
          - {let: {die: D6}, label: The short cut}
          - if: die <= 3
            then:
              - say: It was all fields when he last came this way. It is now all bog.
              - {let: {delay: D6}, label: Weeks in the bog}
              - call: journey-lengthens
          - {say: "It proves to be exactly as long as the road, with more nettles.", if: "die in list(4, 5)"}
          - if: die == 6
            then:
              - say: Astonishingly, it is one.
              - call: journey-saves-a-week

      - roll: 16
        title: Pedlar
        do:
          - say: A pedlar opens his coat on a world of bargains. Everything is guaranteed until he is out of sight.
          - each: party
            at_once: true
            do:
              - shop: The pedlar’s coat
                wares:
                  - {item: pedlars-tonic}
                  - {item: pedlars-charm}
                  - {item: pedlars-wristbands}
                  - {item: pedlars-chalk}
                  - {item: pedlars-trinket, quantity: 6}

      - roll: 21
        title: Tornado
        do:
          - say: A cow goes by, at about the height of a steeple. You make for the ditch, and one of you is last.
          - call: journey-draw-lots
          - each: &lowest random(party where journey_lot == min(party.journey_lot))
            do:
              - if: actor.journey_lot == 1
                then:
                  - say: "{actor} comes down in another parish, on a roof whose owner wants 100 gold for it."
                  - {call: journey-give-up-an-item, if: actor.gold < 100}
                  - gold: -100
                  - call: journey-loses-a-week
              - if: actor.journey_lot == 2
                then:
                  - say: "{actor} is held upside down and shaken. Somewhere it is raining money."
                  - gold: 0 - 5D6 x 10
              - if: actor.journey_lot >= 3
                then:
                  - say: The wind goes through {actor}’s belongings for anything sharp.
                  - call: journey-lose-a-weapon

      - roll: 22
        title: An uneventful week
        do: [{say: "Nothing happens for seven days. You take turns to find this suspicious."}]

      - roll: 23
        title: Plague
        do:
          - say: The road is closed beyond the next town, where the doors have crosses on them and only the carter is busy.
          - if: journey_goal
            then:
              - ask: Do you go in? Each risks a point of Strength or Toughness for the next adventure.
                id: journey-plague
                who: *leader
                choices:
                  - label: Enter the town
                    do:
                      - each: party
                        at_once: true
                        do:
                          - {let: {die: D6}, label: "{actor} tries not to breathe", by: actor}
                          - {give: journey-feeble, to: actor, until: adventure, if: die == 1}
                          - {give: journey-sickly, to: actor, until: adventure, if: die == 2}
                      - let: {new_goal: "'town'"}
                      - call: journey-ends-early
                  - *give-up
            else: [{call: journey-loses-a-week}]

      - roll: 24
        title: An uneventful week
        do: [{say: "It rains. On the fourth day it rains from a different direction, which gives you something to talk about."}]

      - roll: 25
        title: Prisoner
        do:
          - say: Some rough men come by with a prisoner on a chain. He mouths the word “rich” at you, and then “very”.
          - ask: Do you free him?
            id: journey-prisoner
            who: *leader
            choices:
              - label: Free him
                do:
                  - {let: {die: D6}, label: Who the prisoner is}
                  - if: die <= 2
                    then:
                      - say: He embraces each of you warmly, and runs. It emerges that he was in for picking pockets.
                      - {gold: 0 - 1D6 x 10, to: party}
                  - if: die in list(3, 4)
                    then:
                      - say: He is a merchant, and pays you on the spot out of his boots.
                      - {gold: 1D6 x 20, to: party}
                  - if: die >= 5
                    then:
                      - say: He is somebody’s heir, and worth 100 gold each on delivery. He walks like an heir, too.
                      - let: {promised: 100}
                      - call: journey-reward-promised
                      - call: journey-loses-a-week
              - {label: Study the hedge}

      - roll: 26
        title: Guests
        do:
          - say: Some pilgrims share your fire, your supper and their views on worldly wealth. They leave before dawn.
          - call: journey-draw-lots
          - each: *lowest
            do:
              - say: "{actor} has been relieved of some of the burden."
              - gold: 0 - 1D6 x 20

      - roll: 31
        title: Witch’s Cave
        do:
          - say: The cave is dry, but taken. Its owner ladles out something grey, names a price, and watches until you finish it.
          - each: party
            at_once: true
            do:
              - gold: 0 - 1D6 x 10
              - {let: {die: D6}, label: "{actor} swallows", by: actor}
              - {give: journey-sickly, to: actor, until: adventure, if: die <= 2}
              - {adjust: wounds, by: 1, if: "die in list(3, 4)"}
              - {give: journey-leathery, to: actor, until: adventure, if: die >= 5}

      - roll: 32
        title: Famine
        do:
          - say: The harvest has failed here. Nobody begs. They just stand along the road and look at your packs, and it works.
          - let: {sword_given: false}
          - each: party
            do:
              - {let: {die: D6}, label: "{actor}’s conscience", by: actor}
              - {call: journey-give-up-a-treasure, if: die <= 2}
              - {gold: -100, if: die == 3}
              - if: die == 6 and not sword_given
                then:
                  - gold: 0 - 1D6 x 50
                  - say: An old woman digs something out of her thatch, and will not let {actor} leave without it.
                  - {give: sword-from-the-thatch, to: actor}
                  - let: {sword_given: true}
                else:
                  - {gold: 0 - 1D6 x 10, if: die >= 4}

      - roll: 33
        title: An uneventful week
        do: [{say: "You pass a milestone. Some days later, there is another."}]

      - roll: 34
        title: Bad Map
        do:
          - say: The map shows towers, a harbour and a university. The place itself has nine houses and a goose.
          - call: journey-ends-at-a-village

      - roll: 35
        title: Pool of Dreams
        do:
          - say: You camp by a pool so still that it reflects things which have not happened yet.
          - each: party
            at_once: true
            do:
              - {let: {die: D6}, label: "{actor} looks into the water", by: actor}
              - if: die >= 4
                then:
                  - say: "{actor} sees a blade coming, and makes a note of where to duck."
                  - {give: journey-forewarned, to: actor, until: adventure}
                else:
                  - say: "{actor} sees a newt."

      - roll: 36
        title: Lightning
        do:
          - say: A thunderstorm finds you on a bare hilltop, carrying a great deal of metal.
          - call: journey-draw-lots
          - each: *lowest
            do:
              - say: For an instant you can all see {actor}’s skeleton.
              - let: {melted: 0}
              - repeat: 2
                do:
                  - choose: actor.things where it.slot in list('body', 'shield', 'head') and not (it is 'plot' or it is 'cursed')
                    title: Which piece of armour has melted?
                    who: actor
                    as: piece
                    do:
                      - take: piece
                      - let: {melted: melted + 1}
              - if: melted < 2
                then:
                  - say: With so little armour to take the worst of it, {actor} needs new clothes and boots.
                  - gold: -70

      - roll: 41
        title: Lost
        do:
          - say: You are not lost, you merely do not know where anything else is. At last there is smoke, from a very small chimney.
          - if: journey_goal
            then:
              - ask: Will this village do? The nearest town is six weeks off.
                id: journey-lost
                who: *leader
                choices:
                  - {label: Stop at the village, do: [{call: journey-ends-at-a-village}]}
                  - label: Six more weeks, to a town
                    do:
                      - {set: journey_goal, to: "'town'"}
                      - {set: journey_weeks, to: journey_week + 6}
            else: [{call: journey-loses-a-week}]

      - roll: 42
        title: Flood
        do:
          - say: The bridge has left for the sea. A man with a boat is bearing the disaster bravely, at 20 gold a head.
          - let: {toll: 20}
          - ask: Do you pay the ferryman 20 gold each?
            id: journey-flood
            who: *leader
            choices:
              - &pay {label: Pay up, if: sum(party.gold) >= toll x count(party), do: [{call: journey-pay-toll}]}
              - *give-up
              - {label: Wait a week, if: not journey_goal, do: [{call: journey-loses-a-week}]}

      - roll: 43
        title: Waylaid
        do:
          - say: A hamlet begs you to slay the Beast that haunts its woods. After six nights in a tree, you establish that it is a badger.
          - call: journey-loses-a-week

      - roll: 44
        title: An uneventful week
        do: [{say: "Somebody starts a guessing game. By midweek it has been agreed that the answer is always “mud”."}]

      - roll: 45
        title: Which Road?
        do:
          - say: The road forks. The signpost is lying in the ditch, pointing firmly at the sky.
          - {let: {die: D6}, label: Picking a road}
          - if: die >= 4
            then:
              - say: Your choice dwindles to a lane, then to a track, and stops at somebody’s pig.
              - call: journey-ends-at-a-village
            else:
              - say: You guess right, and each of you remembers having said so.

      - roll: 46
        title: Ambush
        do:
          - say: An owl hoots, at noon. Another answers it, with a cough. Then the bushes charge.
          - each: party
            at_once: true
            do:
              - {let: {die: D6 + (actor has 'warhorse')}, label: "{actor} fights back", by: actor}
              - say: "{actor} {if(die <= 3, 'is sat on and searched.', 'wins, and goes through the loser’s pockets.')}"
              - {call: journey-lose-a-weapon, if: die == 1}
              - {gold: 0 - 2D6 x 100, if: die <= 2}
              - if: die == 3
                then:
                  - let: {belongings: nobody}
                  - call: journey-list-belongings
                  - take: random(belongings where not it is 'plot')
              - {gold: "1D6 x if(die == 4, 10, if(die == 5, 50, 100))", if: die >= 4}

      - roll: 51
        title: An uneventful week
        do: [{say: "A dog follows you for three days, learns what you do for a living, and goes home."}]

      - roll: 52
        title: Blizzard
        do:
          - say: The world goes white and sideways. You find shelter by walking into the wall of it.
          - call: journey-ends-at-a-village

      - roll: 53
        title: Double Back
        do:
          - say: You come on the camp of some slovenly fools who are clearly going in circles. Then one of you recognises a sock.
          - call: journey-restarts

      - roll: 54
        title: Rockfall
        do:
          - say: The pass is full of mountain. Some Dwarfs happen to be sitting by it with shovels, and a printed scale of charges.
          - {gold: 0 - 1D6 x 20, to: party}

      - roll: 55
        title: Wagon Train
        do:
          - say: A string of turnip wagons overtakes you, which is humbling.
          - if: journey_weeks > journey_week
            then:
              - {let: {toll: 1D6 x 10}, label: The wagoner’s fare}
              - ask: A seat on the turnips is {toll} gold each, and saves a week. Do you ride?
                id: journey-wagons
                who: *leader
                choices:
                  - label: Ride
                    if: sum(party.gold) >= toll x count(party)
                    do:
                      - let: {owed: 0}
                      - {each: party, do: [{call: journey-pay-share}]}
                      - call: journey-cover-shortfall
                      - call: journey-saves-a-week
                  - {label: Walk}
            else:
              - say: You have too little way to go for a lift to be worth having.

      - roll: 56
        title: An uneventful week
        do: [{say: "Dry roads, soft beds and no one trying to kill you. None of you sleeps a wink."}]

      - roll: 61
        title: Militia
        do:
          - say: The local militia have one helmet between them, and its wearer finds your papers out of order. You have no papers.
          - let: {toll: 30}
          - ask: Is it 30 gold each, or a week in the lock-up?
            id: journey-militia
            who: *leader
            choices:
              - *pay
              - {label: A week in the lock-up, do: [{call: journey-loses-a-week}]}

      - roll: 62
        title: Brigands
        do:
          - say: A tree lies across the road, with brigands along it like starlings. They are collecting for the poor, and are the poor.
          - {let: {toll: 1D6 x 20}, label: What the brigands want}
          - ask: They want {toll} gold each. Losing a fight would cost 1D6 × 50 each. Which is it?
            id: journey-brigands
            who: *leader
            choices:
              - *pay
              - label: Fight
                do:
                  - let: {ours: (count(party))D6 + count(party where it has 'warhorse')}
                    label: The Warriors fight
                    by: *leader
                  - {let: {theirs: (count(party))D6}, label: The brigands fight}
                  - if: theirs > ours
                    then:
                      - say: There were more of them behind the tree. The price has gone up.
                      - {gold: 0 - 1D6 x 50, to: party}
                    else:
                      - say: The brigands remember an appointment. You make the slowest one move the tree.

      - roll: 63
        title: Travelling Minstrel
        do:
          - say: A minstrel attaches himself to you. He is composing a ballad of your deeds, and asks what rhymes with “flee”.
          - if: journey_goal
            then: [{set: journey_minstrel}]
            else: [{call: journey-minstrel-sings}]

      - roll: 64
        title: Fall
        do:
          - say: After all those pits, blades and falling blocks, what finally does it is a rabbit hole.
          - call: journey-draw-lots
          - each: *lowest
            do:
              - say: "{actor} pays a bonesetter 30 gold, and is carried, giving directions."
              - gold: -30
          - let: {delay: 2}
          - call: journey-lengthens

      - roll: 65
        title: Glorious Weather
        do:
          - say: The sun comes out. There is a river, and a bank to lie on. It is agreed that you will stop for ten minutes.
          - call: journey-loses-a-week

      - roll: 66
        title: Storm
        do:
          - say: In the night the wind takes the tent, and the stream comes up for the rest. There is time to save nearly everything.
          - {each: party, at_once: true, do: [{call: journey-give-up-a-treasure}]}

procedures:
  - id: journey-draw-lots
    title: Whom a hazard singles out
    origin: community
    do:
      - each: party
        at_once: true
        do:
          - {let: {drawn: D6}, label: "{actor} tempts fate", by: actor}
          - {set: journey_lot, to: drawn}

  - id: journey-minstrel-sings
    title: The minstrel’s ballad
    origin: community
    do:
      - {let: {reception: D6}, label: The minstrel sings at the gate}
      - if: reception == 1
        then:
          - say: Verse nine concerns the gatekeeper’s mother. You hear the bar drop.
          - call: journey-abandoned
      - {say: "The ballad has forty verses. The crowd bears it well, and the minstrel moves on.", if: reception > 1 and reception < 6}
      - if: reception == 6
        then:
          - say: The ballad is a triumph. You hardly recognise yourselves, but you hold out your hats.
          - {gold: 1D6 x 10, to: party}

  - id: journey-pay-toll
    title: A demand on the road
    origin: house
    takes: [toll]
    do:
      - let: {owed: 0}
      - each: party
        do:
          - let: {settled: false}
          - if: actor has 'pedlars-trinket'
            ask: Does {actor} offer a trinket in place of {toll} gold? It works on a 4 or more.
            id: journey-trinket
            who: actor
            choices:
              - label: Offer a trinket
                do:
                  - {let: {patter: D6}, label: "{actor} calls it an heirloom", by: actor}
                  - take: first(actor.things where it is 'pedlars-trinket')
                  - let: {settled: patter >= 4}
              - {label: Pay in gold}
          - {call: journey-pay-share, if: not settled}
      - call: journey-cover-shortfall

  - id: journey-pay-share
    title: One Warrior’s share
    origin: house
    takes: [toll, owed]
    do:
      - let: {owed: "owed + max(toll - actor.gold, 0)"}
      - {gold: 0 - toll, if: actor.gold > 0}

  - id: journey-cover-shortfall
    title: The richest pay for those who cannot
    origin: house
    takes: [owed]
    do:
      - repeat: count(party)
        until: owed == 0
        do:
          - each: first(party where gold == max(party.gold))
            do:
              - let: {share: "min(actor.gold, owed)"}
              - gold: 0 - share
              - let: {owed: owed - share}

  - id: journey-list-belongings
    title: What a Warrior could lose
    origin: house
    takes: [belongings]
    do:
      - let:
          belongings: >-
            actor.things where (it.slot or it.resale > 0 or it is 'magic' or it is 'potion')
            and not (it is 'plot' or it is 'cursed')

  - id: journey-give-up-an-item
    title: An item is given up
    origin: house
    do:
      - let: {belongings: nobody}
      - call: journey-list-belongings
      - {choose: belongings, title: "What does {actor} part with?", who: actor, as: loss, do: [{take: loss where not it is 'plot'}]}

  - id: journey-give-up-a-treasure
    title: A treasure is given up
    origin: house
    do:
      - let: {treasures: actor.things where it is 'magic' and not (it is 'plot' or it is 'cursed')}
      - {say: "{actor} has no treasure to spare, and is insufferable about it.", if: not any(treasures)}
      - {choose: treasures, title: "Which treasure does {actor} lose?", who: actor, as: loss, do: [{take: loss}]}

  - id: journey-lose-a-weapon
    title: A weapon is lost
    origin: house
    do:
      - take: random(actor.things where it.slot in list('weapon', 'missile') and not (it is 'plot' or it is 'cursed'))

procedures:
  - id: alehouse
    title: The alehouse
    origin: community
    do:
      - table: alehouse-evenings
        modifier: if(actor is 'elf', -4, if(actor is 'wizard', -3, 0))
        by: actor
        label: An evening in the alehouse

  - id: temple
    title: The temple
    origin: community
    do:
      - set: seen_temple
      - say: The priest weighs your offering before he passes it on.
      - gold: -50
      - {let: {prayer: D6}, by: actor, label: Your prayer}
      - {say: The god is out., if: prayer <= 2}
      - {give: blessing-of-speed, to: actor, until: adventure, if: prayer == 3}
      - {give: blessing-of-aim, to: actor, until: adventure, if: prayer == 4}
      - {give: blessing-of-shelter, to: actor, until: adventure, if: prayer == 5}
      - {give: blessing-of-wrath, to: actor, until: adventure, if: prayer == 6}

  - id: gambling-house
    title: The gambling house
    origin: community
    do:
      - ask: What do you stake? A 6 wins 1D6 times as much, and a 1 loses 1D6 times as much.
        who: actor
        most: min(200, actor.gold)
        as: stake
        do:
          - if: stake > 0
            then:
              - {let: {play: D6}, by: actor, label: The tables}
              - {say: Nine hours of play leave you exactly where you began., if: play > 1 and play < 6}
              - if: play == 6
                then:
                  - say: You cannot lose. A large man suggests that you stop there.
                  - gold: 1D6 x stake
              - if: play == 1
                then:
                  - {let: {debt: 1D6 x stake}, by: actor, label: Your system has a flaw}
                  - if: debt > actor.gold
                    then:
                      - say: The house takes your purse, and looks you over for the balance.
                      - let: {best: nobody, best_price: 0}
                      - each: actor.things where not (it is 'plot' or it is 'cursed')
                        as: thing
                        do:
                          - {let: {best: thing, best_price: thing.resale}, if: thing.resale > best_price}
                      - {take: best where not it is 'plot', if: best_price > 0}
                  - gold: -debt

  - id: alchemist
    title: The alchemist
    origin: community
    do:
      - set: seen_alchemist
      - let: {spares: "actor.things where it.resale > 0 and not (it is 'plot' or it is 'cursed' or it is 'animal' or it is 'cart' or (it.slot and it.equipped))"}
      - {say: "He wants an item that you are not using, and you have none.", if: not any(spares)}
      - ask: He has no eyebrows, and he will turn one spare item into gold for half the proceeds.
        if: any(spares)
        who: actor
        choices:
          - label: Light the furnace
            do:
              - choose: spares
                title: What goes in the crucible?
                who: actor
                as: sample
                do:
                  - ask: How many dice? Each pip is 25 gold to you, but a single 1 spoils it all.
                    who: actor
                    least: 1
                    most: 20
                    as: risked
                    do:
                      - take: sample where not it is 'plot'
                      - {let: {thrown: faces((risked)D6)}, by: actor, label: The crucible}
                      - if: 1 in thrown
                        then: [{say: There is a green smell. He says that he has learnt a great deal.}]
                        else: [{say: It works. He seems more surprised than you are.}, {gold: sum(thrown) x 25}]
          - label: Back away

  - id: dwarf-guild
    title: The Dwarf guild
    origin: community
    do:
      - set: seen_guild
      - shop: The Dwarf guild
        stock_dice: (settlement_size)D6
        price_percent: settlement_prices
        wares:
          - {item: lock-picks, stock: 7}
          - {item: firebomb, stock: 8, quantity: 1D6}
          - {item: flash-powder, stock: 8, quantity: 1D6}
          - {item: stonebread, stock: 2, quantity: 1D6}
      - {let: {rune_price: (1D6 + 2) x 100}, secret: true}
      - ask: "The runesmith will strike one rune, of his own choosing, for {rune_price} gold."
        who: actor
        choices:
          - label: Hand over the axe
            if: actor.gold >= rune_price
            do:
              - let: {rune_count: count(actor.things where it is 'axe-rune')}
              - {let: {rune: D6}, by: actor, label: The rune}
              - {give: axe-rune-of-waking, to: actor, if: rune == 1}
              - {give: axe-rune-of-biting, to: actor, if: rune == 2}
              - {give: axe-rune-of-mending, to: actor, if: rune == 3}
              - {give: axe-rune-of-weight, to: actor, if: rune == 4}
              - {give: axe-rune-of-haste, to: actor, if: rune == 5}
              - {give: axe-rune-of-ruin, to: actor, if: rune == 6}
              - if: count(actor.things where it is 'axe-rune') > rune_count
                then: [{gold: -rune_price}]
                else: [{say: "You had that one already. He goes over it again, free, and criticises it."}]
          - label: Not today

  - id: elf-quarter
    title: The Elf quarter
    origin: community
    do:
      - set: seen_guild
      - shop: The Elf quarter
        stock_dice: (settlement_size)D6
        price_percent: settlement_prices
        wares:
          - {item: elf-bow, stock: 10}
          - {item: elf-armour, stock: 10}
          - {item: elf-shield, stock: 8}
          - {item: elf-helm, stock: 8}
          - {item: elf-boots, stock: 7}
          - {item: elf-cloak, stock: 7}
          - {item: elf-rope, stock: 2}
          - {item: elf-arrow, stock: 8, quantity: 1D6 + 2}
          - {item: waybread, stock: 2, quantity: 1D6}
          - {item: herbal-draught, stock: 2, quantity: 1D6}

  - id: wizards-guild
    title: The Wizards’ guild
    origin: community
    do:
      - set: seen_guild
      - {let: {reading_fee: 1D6 x 50}, secret: true}
      - ask: "The Reader of Omens was expecting you, and {reading_fee} gold."
        who: actor
        choices:
          - label: Have the omens read
            if: actor.gold >= reading_fee
            do:
              - gold: -reading_fee
              - {let: {clarity: D6}, by: actor, label: How much she sees}
              - repeat: if(clarity == 6, 3, if(clarity <= 2 and settlement_size < 3, 1, 2))
                do: [{table: guild-omens, by: actor, label: An omen}]
          - label: Not today
      - shop: The guild’s buttery
        stock_dice: 1D6
        price_percent: settlement_prices
        wares:
          - {item: guild-potion, quantity: 1D6}
          - {item: guild-staff, stock: 4}
      - let: {spells: "actor.things where it is 'attack-spell' or it is 'defence-spell' or it is 'healing-spell' or it is 'special-spell'"}
      - ask: The librarian can try to swap one of your spells. It may leave you with a gap.
        if: any(spells)
        who: actor
        choices:
          - label: Keep my spells
          - label: Let him try
            do:
              - {let: {forgetting: D6}, by: actor, label: Forgetting}
              - {say: Nothing will shift. He blames your upbringing., if: forgetting <= 3}
              - choose: if(forgetting == 6, spells, random(spells))
                if: forgetting >= 4
                title: Which spell do you forget?
                who: actor
                as: forgotten
                do:
                  - {let: {learning: D6}, by: actor, label: Learning}
                  - {say: The old spell goes. Nothing comes to replace it., if: learning <= 2}
                  # No step learns a spell at random, so a 3-5 allows a choice within 2D6 points.
                  - if: learning >= 3
                    then:
                      - let: {points: 12}
                      - {let: {points: 2D6}, by: actor, label: Points to spend, if: learning < 6}
                      - {learn: [attack-spell], points: points, most: 1, if: forgotten is 'attack-spell'}
                      - {learn: [defence-spell], points: points, most: 1, if: forgotten is 'defence-spell'}
                      - {learn: [healing-spell], points: points, most: 1, if: forgotten is 'healing-spell'}
                      - {learn: [special-spell], points: points, most: 1, if: forgotten is 'special-spell'}
                  - say: "You have forgotten {forgotten}."
                  - take: forgotten where not it is 'plot'

tables:
  - id: alehouse-evenings
    title: An evening in the alehouse
    origin: community
    tags: [minor]
    dice: 2D6
    rows:
      - roll: 2
        title: Robbed
        do:
          - say: You wake in the yard with a lump on your head and a much lighter coat.
          - {call: forfeit-a-treasure, if: actor.gold < 500}
          - gold: -500
      - roll: 3
        title: Breakages
        do:
          - say: You did not start it, but you are the one still there when the bill comes.
          - gold: -1D6 x 100
      - roll: 4
        title: A wager
        do:
          - ask: They are racing beetles, at 200 gold a head. It is an even chance of taking the pot.
            who: actor
            choices:
              - label: Back a beetle
                if: actor.gold >= 200
                do:
                  - {let: {race: D6}, by: actor, label: The race}
                  - if: race <= 3
                    then: [{say: Yours stops to wash.}, {gold: -200}]
                    else: [{say: Yours wins by a feeler.}, {gold: 1D3 x 200}]
              - label: Just watch
      - roll: 5
        title: Under the counter
        do:
          - ask: The landlord has a bottle for special customers, at 100 gold. It is ticking.
            who: actor
            choices:
              - label: Buy it
                if: actor.gold >= 100
                do: [{gold: -100}, {give: landlords-special, to: actor}]
              - label: Stick to ale
      - roll: 6
        title: A quiet pint
        do: [{say: "A man tells you about his knee. Later, he tells you about the other one."}]
      - roll: 7
        title: A reputation
        do:
          - say: Your stories get about. Some traders will bar the door now, and the rest will not dare to haggle.
          - set: has_reputation
      - roll: 8
        title: Ducking
        do:
          - say: The potboy has not been hit in eleven years. He shows you how.
          - {give: brawlers-duck, to: actor}
      - roll: 9
        title: Fighting dirty
        do:
          - say: A sweet old lady shows you where to put a thumb.
          - {give: low-blow, to: actor}
      - roll: 10
        title: Arm-wrestling
        do:
          - say: You arm-wrestle the whole room, in order of size.
          - gold: (1D6 + 2) x 100
      - roll: 11
        title: Playing dead
        do:
          - say: The corpse in the corner has survived nine battles, and will explain for a drink.
          - {give: possums-trick, to: actor}
      - roll: 12
        title: Fast hands
        do:
          - say: You study the landlady at closing time. Her second blow arrives before her first.
          - {give: taproom-flurry, to: actor}

  - id: guild-omens
    title: Omens at the Wizards’ guild
    origin: community
    tags: [minor]
    dice: 2D6
    rows:
      - {roll: 2-3, title: Nothing, do: [{say: She foresees weather.}]}
      - {roll: 4, title: Gold, do: [{give: omen-of-gold, to: actor, until: adventure}]}
      - {roll: 5, title: A true blow, do: [{give: omen-of-the-true-blow, to: actor, until: adventure}]}
      - {roll: 6, title: Health, do: [{give: omen-of-health, to: actor, until: adventure}]}
      - {roll: 7, title: Ruin, do: [{give: omen-of-ruin, to: actor, until: adventure}]}
      - {roll: 8, title: Might, do: [{give: omen-of-might, to: actor, until: adventure}]}
      - {roll: 9, title: Iron, do: [{give: omen-of-iron, to: actor, until: adventure}]}
      - {roll: 10, title: Flight, do: [{give: omen-of-flight, to: actor, until: adventure}]}
      - {roll: 11, title: Long life, do: [{say: She finds some spare life line.}, {adjust: wounds, by: 1D3}]}
      - {roll: 12, title: Reprieve, do: [{give: omen-of-reprieve, to: actor, until: adventure}]}

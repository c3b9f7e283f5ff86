# A stay passes no turns, so no timer or lifetime runs. Each day's interlude gets a copy of the
# variables, so whatever must outlast a day is kept in flags, which are reset on arrival.
procedures:
  - id: visit-a-village
    title: A village
    summary: A few thin shelves, one alehouse, and nobody who can teach you anything.
    icon: village
    tags: [between-adventures]
    do:
      - {set: settlement_size, to: 1}
      - call: stay-in-a-settlement

  - id: visit-a-town
    title: A town
    summary: Train, trade and drink. The temple and the guilds take some finding.
    icon: medieval-gate
    tags: [between-adventures]
    do:
      - {set: settlement_size, to: 2}
      - call: stay-in-a-settlement

  - id: visit-a-city
    title: A city
    summary: Training, the guilds, and nearly everything that gold can buy.
    icon: castle
    tags: [between-adventures]
    do:
      - {set: settlement_size, to: 3}
      - call: stay-in-a-settlement

  - id: stay-in-a-settlement
    title: A stay in a Settlement
    origin: community
    do:
      - let:
          visitors: party where not misses_settlement
          kit_on_arrival: party.things
          size_title: if(settlement_size == 1, 'A village', if(settlement_size == 2, 'A town', 'A city'))
      - {set: settlement_day, to: 0}
      - {set: settlement_prices, to: 100}
      - {set: in_settlement, of: visitors}
      - {set: busy_days, of: visitors, to: 0}
      - {set: has_reputation, of: visitors, to: false}
      - {set: seen_store, of: visitors, to: false}
      - {set: seen_weaponsmith, of: visitors, to: false}
      - {set: seen_armourer, of: visitors, to: false}
      - {set: seen_fletcher, of: visitors, to: false}
      - {set: seen_gunsmith, of: visitors, to: false}
      - {set: seen_stables, of: visitors, to: false}
      - {set: seen_temple, of: visitors, to: false}
      - {set: seen_alchemist, of: visitors, to: false}
      - {set: seen_guild, of: visitors, to: false}
      - say: Nine roofs, a pond and a suspicious goose. There are beds, and you sleep until you are whole.
        if: settlement_size == 1
      - say: The gatekeeper counts your weapons and gives up. A bath and a surgeon put the rest right.
        if: settlement_size == 2
      - say: You smell the city an hour before you see it. Its surgeons have you mended by supper.
        if: settlement_size == 3
      - {heal: wounds, to: visitors}
      - repeat: 1000
        until: not any(party where in_settlement)
        do:
          - {set: settlement_day, add: 1}
          # An interlude's icon is not an expression, so each size has a step of its own.
          - &day
            interlude: "{if(settlement_name, settlement_name, size_title)}"
            if: settlement_size == 1
            icon: village
            caption: "{if(settlement_name, size_title, 'Your stay')} · day {settlement_day}"
            for_each: party where in_settlement or waits_outside
            do: [{call: spend-a-day}]
            skip_label: Everyone leaves
            on_skip: [{call: send-everyone-away}]
          - {<<: *day, if: settlement_size == 2, icon: medieval-gate}
          - {<<: *day, if: settlement_size == 3, icon: castle}
          - interlude: "{if(settlement_name, settlement_name, size_title)}"
            if: settlement_day >= 14 and settlement_day / 7 x 7 == settlement_day and any(party where in_settlement)
            icon: fire
            caption: "{size_title} · the end of week {settlement_day / 7}"
            do:
              - {set: settlement_prices, to: 100}
              - table: settlement-catastrophes
            skip_label: Everyone leaves
            on_skip: [{call: send-everyone-away}]
      - each: (visitors where alive).things where it is 'animal' and not it is 'cart'
        as: beast
        do:
          - {let: {theft: D6}, secret: true}
          - if: theft == 1
            then:
              - say: "{beast.holder} finds an empty stall, and an ostler who saw nothing."
              - take: beast
      - call: send-everyone-away
      - {set: misses_settlement, of: party + dead, to: false}
      - {set: settlement_name, to: "''"}
      - say: You shoulder your packs and go. Nobody begs you to stay.
        if: any(visitors where alive)

  - id: send-everyone-away
    title: Everyone leaves the Settlement
    do:
      - {set: in_settlement, of: party + dead, to: false}
      - {set: waits_outside, of: party + dead, to: false}

  - id: spend-a-day
    title: A day in a Settlement
    origin: community
    takes: [kit_on_arrival]
    do:
      - if: waits_outside
        then:
          - call: pay-living-expenses
        else:
          - if: busy_days > 0
            then:
              - {set: busy_days, add: -1}
              - {gold: -sickbed_fee, if: sickbed_fee > 0}
              - call: pay-living-expenses
            else:
              - {set: board_is_free, to: false}
              - {set: sickbed_fee, to: 0}
              - {call: call-on-a-partner, if: settlement_day == 1 and actor has 'sleeping-partner'}
              - call: choose-an-errand
              - if: in_settlement and busy_days == 0
                then:
                  - {table: settlement-events, by: actor, label: What the day brings}
                  - {call: pay-living-expenses, if: actor.alive and (in_settlement or waits_outside)}
                  - ask: The lamps are lit
                    who: actor
                    choices: [{label: End my day, ends_menu: true}]

  - id: choose-an-errand
    title: The day’s errand
    origin: community
    do:
      - let: {is_day_spent: false}
      - repeat: 100
        until: is_day_spent
        do:
          - let: {is_day_spent: true}
          - ask: How do you spend the day?
            who: actor
            choices:
              - label: Train
                if: settlement_size > 1 and actor.training_fee > 0 and actor.gold >= actor.training_fee
                icon: muscle-up
                detail: "{actor.training_fee} gold and a week, for Battle-level {actor.level + 1}"
                do:
                  - {set: busy_days, to: 6}
                  - set: board_is_free
                  - train: true
              - label: General store
                if: not seen_store
                icon: shop
                detail: Rope, bandages, food and beer
                do: [{set: seen_store}, {call: greet-a-trader}, {call: general-store, if: trader_prices > 0}]
              - label: Weaponsmith
                if: not seen_weaponsmith
                icon: anvil
                detail: Things with an edge, and things without
                do: [{set: seen_weaponsmith}, {call: greet-a-trader}, {call: weaponsmith, if: trader_prices > 0}]
              - label: Armourer
                if: not seen_armourer
                icon: breastplate
                detail: Mail, helmets and shields
                do: [{set: seen_armourer}, {call: greet-a-trader}, {call: armourer, if: trader_prices > 0}]
              - label: Fletcher
                if: not seen_fletcher
                icon: bow-arrow
                detail: Bows, crossbows and what goes in them
                do: [{set: seen_fletcher}, {call: greet-a-trader}, {call: fletcher, if: trader_prices > 0}]
              - label: Gunsmith
                if: not seen_gunsmith
                icon: blunderbuss
                detail: Loud, dear and seldom in stock
                do: [{set: seen_gunsmith}, {call: greet-a-trader}, {call: gunsmith, if: trader_prices > 0}]
              - label: Stables
                if: not seen_stables
                icon: horse-head
                detail: Mules, horses and carts, to shorten the road
                do: [{set: seen_stables}, {call: greet-a-trader}, {call: stables, if: trader_prices > 0}]
              - label: Sell
                icon: two-coins
                detail: It does not use up the day
                do:
                  - sell: What will you sell?
                  - let: {is_day_spent: false}
              - label: Alehouse
                icon: beer-stein
                detail: Tall tales, old hands and light fingers
                do: [{call: alehouse}]
              - label: Temple
                if: settlement_size > 1 and not seen_temple and actor.gold >= 50
                icon: church
                detail: "50 gold may buy a blessing · found on 7+ with {settlement_size}D6"
                do: [{call: search-the-streets}, {call: temple, if: has_found_the_way}]
              - label: Gambling house
                if: settlement_size > 1 and actor.gold > 0
                icon: rolling-dices
                detail: "Stake up to 200 gold · found on 7+ with {settlement_size}D6"
                do: [{call: search-the-streets}, {call: gambling-house, if: has_found_the_way}]
              - label: Alchemist
                if: settlement_size > 1 and not seen_alchemist
                icon: fire-bowl
                detail: "Turns an item into gold, or smoke · found on 7+ with {settlement_size}D6"
                do: [{call: search-the-streets}, {call: alchemist, if: has_found_the_way}]
              - label: Dwarf guild
                if: settlement_size > 1 and not seen_guild and actor is 'dwarf'
                icon: dwarf-helmet
                detail: "Bombs, bread and runes · found on 7+ with {settlement_size}D6"
                do: [{call: search-the-streets}, {call: dwarf-guild, if: has_found_the_way}]
              - label: Elf quarter
                if: settlement_size > 1 and not seen_guild and actor is 'elf'
                icon: elf-helmet
                detail: "Everything, but better · found on 7+ with {settlement_size}D6"
                do: [{call: search-the-streets}, {call: elf-quarter, if: has_found_the_way}]
              - label: Wizards’ guild
                if: settlement_size > 1 and not seen_guild and actor is 'wizard'
                icon: wizard-staff
                detail: "Omens, potions and staffs · found on 7+ with {settlement_size}D6"
                do: [{call: search-the-streets}, {call: wizards-guild, if: has_found_the_way}]
              - label: Find the dog a home
                if: actor has 'stray-dog' and actor.gold >= 1000
                icon: wooden-door
                detail: 1,000 gold. People have met the dog
                do:
                  - gold: -1000
                  - take: actor.things where it is 'stray-dog'
                  - say: It does not look back. You had rather thought that it would.
                  - let: {is_day_spent: false}
              - label: Just rest
                ends_menu: true
              - label: Leave town
                ends_menu: true
                do: [{set: in_settlement, to: false}]

  # The sources give the animals' keep. The 1 gold for a Warrior's board is a house figure.
  - id: pay-living-expenses
    title: Living expenses
    do:
      - let:
          expenses: >-
            if(actor has 'stray-dog', 2, 1) + count(actor.things where it is 'mule')
            + 2 x count(actor.things where it is 'horse' and not it is 'warhorse')
            + 3 x count(actor.things where it is 'warhorse')
      - if: waits_outside or not board_is_free
        then:
          - if: actor.gold >= expenses
            then:
              - {say: "Bed and board.", routine: true}
              - gold: -expenses
            else:
              - say: You cannot pay for your bed, and the landlord helps you to find the gate.
                if: in_settlement
              - {set: in_settlement, to: false}
              - {set: waits_outside, to: false}

  - id: search-the-streets
    title: Searching for a special location
    origin: community
    do:
      - {let: {search_score: (settlement_size)D6}, by: actor, label: Asking the way}
      - {set: has_found_the_way, to: search_score >= 7}
      - say: Six people give you directions, and you follow them all. The day is gone.
        if: not has_found_the_way

  - id: bar-the-gate
    title: A Warrior must wait outside
    origin: community
    do:
      - {set: in_settlement, to: false}
      - set: waits_outside
      - say: You must wait outside the gate until the others are done, and still pay for your keep.

  - id: forfeit-an-item
    title: A Warrior gives up an item
    do:
      - choose: actor.things where it.resale > 0 and not (it is 'plot' or it is 'cursed')
        title: What do you part with?
        who: actor
        as: forfeit
        do: [{take: forfeit}]

  - id: forfeit-a-treasure
    title: A Warrior gives up a treasure
    do:
      - choose: actor.things where it.resale > 0 and not (it is 'plot' or it is 'cursed' or it is 'equipment' or it is 'animal' or it is 'cart')
        title: Which treasure do you part with?
        who: actor
        as: forfeit
        do: [{take: forfeit}]

flags:
  - {id: settlement_name, title: The name of the next Settlement, default: ""}
  - {id: settlement_size, title: "The Settlement’s stock dice: 1 for a village, 3 for a city", default: 2}
  - {id: settlement_day, title: The day of the stay, default: 0}
  - {id: settlement_prices, title: "Prices in the Settlement, in per cent", default: 100}
  - {id: misses_settlement, title: Does not come to the next Settlement, per_figure: true}
  - {id: in_settlement, title: Is staying in the Settlement, per_figure: true}
  - {id: waits_outside, title: Is waiting outside the Settlement, per_figure: true}
  - {id: busy_days, title: Days without errands or Settlement Events, default: 0, per_figure: true}
  - {id: board_is_free, title: Pays no living expenses while busy, per_figure: true}
  - {id: sickbed_fee, title: Extra gold for each busy day, default: 0, per_figure: true}
  - {id: has_reputation, title: The traders have heard the stories, per_figure: true}
  - {id: trader_prices, title: "This trader’s prices in per cent, or 0 if barred", default: 100, per_figure: true}
  - {id: has_found_the_way, title: Has found today’s special location, per_figure: true}
  - {id: seen_store, title: Has been to the general store, per_figure: true}
  - {id: seen_weaponsmith, title: Has been to the weaponsmith, per_figure: true}
  - {id: seen_armourer, title: Has been to the armourer, per_figure: true}
  - {id: seen_fletcher, title: Has been to the fletcher, per_figure: true}
  - {id: seen_gunsmith, title: Has been to the gunsmith, per_figure: true}
  - {id: seen_stables, title: Has been to the stables, per_figure: true}
  - {id: seen_temple, title: Has been to the temple, per_figure: true}
  - {id: seen_alchemist, title: Has been to the alchemist, per_figure: true}
  - {id: seen_guild, title: Has been to the guild or quarter, per_figure: true}

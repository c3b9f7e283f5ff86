# The sources name each result but give no figures.
tables:
  - id: settlement-catastrophes
    title: Settlement catastrophes
    origin: house
    tags: [minor]
    dice: 2D6
    rows:
      - roll: 2
        title: Putting down roots
        do:
          - each: random(party where in_settlement)
            do:
              - say: "{actor} has been seen pricing curtains, and has signed something."
              - ask: The cottage is very nice. Is this the end of the road?
                who: actor
                choices:
                  - label: Break the lease, for half my gold
                    do: [{gold: -(actor.gold / 2)}]
                  - label: Settle down for good
                    do:
                      - {set: in_settlement, to: false}
                      - say: "{actor} hangs up {actor.his} weapons, and asks about marrows."
                      - note: "Retire {actor} from the sheet."
      - roll: 3
        title: Flood
        do:
          - say: The river comes to market, and stays. Everyone leaves, some of you on a door.
          - call: send-everyone-away
      - roll: 4
        title: Greenskins at the gate
        do:
          - say: Orcs are at the gate, and you have been volunteered. You spend three days on the wall, and buy your own arrows.
          - {set: busy_days, of: party where in_settlement, add: 3}
          - {set: board_is_free, of: party where in_settlement}
          - {gold: -1D6 x 20, to: party where in_settlement}
      - roll: 5
        title: Prices soar
        do:
          - say: Word has got round that you have money. Everything on the shelves costs double this week.
          - {set: settlement_prices, to: 200}
      - roll: 6-9
        title: Nothing
        do: [{say: Another week goes by. The locals have begun to nod to you.}]
      - roll: 10
        title: Fever
        do:
          - say: There is fever in the wells. The physician has been called away, at a gallop.
          - each: party where in_settlement
            at_once: true
            do:
              - ask: Do you stay? A double 1 on 2D6 will kill you.
                who: actor
                choices:
                  - label: Leave town
                    do: [{set: in_settlement, to: false}]
                  - label: Stay, and drink only beer
                    do:
                      - {let: {fever: 2D6}, by: actor, label: "{actor} sits out the fever"}
                      - {kill: actor, if: fever == 2}
      - roll: 11
        title: Fire
        do:
          - say: Half the street burns down. The inquiry takes four minutes, and finds that you are not from round here.
          - {gold: -1D6 x 50, to: party where in_settlement}
          - call: send-everyone-away
      - roll: 12
        title: Plague
        do:
          - each: random(party where in_settlement)
            do:
              - say: "Plague. {actor} has come out in something, and the only cure costs 1,000 gold."
              - if: actor.gold >= 1000
                then: [{gold: -1000}]
                else:
                  - say: "{actor} gets as much of the cure as {actor.he} can pay for, and is never quite the same."
                  - gold: -actor.gold
                  - {adjust: wounds, by: -1}
          - say: You get out just before they nail up the gates.
          - call: send-everyone-away

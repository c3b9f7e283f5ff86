tables:
  - id: settlement-events
    title: Settlement Events
    origin: community
    dice: D66
    takes: [kit_on_arrival]
    rows:
      - roll: 11
        title: Thrown Out
        do:
          - say: There turns out to be a by-law about people like you. It was passed this morning.
          - call: throw-out-a-warrior
      - roll: 12
        title: Pickpocket
        do:
          - say: A child bumps into you in the fish market, and apologises beautifully.
          - gold: -1D6 x 20
      - {roll: 13, title: Uneventful, do: [{say: It rains. You watch it.}]}
      - roll: 14
        title: Good Deed
        do:
          - say: You pay a widow’s rent. It is only later that you meet her husband.
          - gold: -1D6 x 20
      - roll: 15
        title: Investment
        do:
          - say: After a long lunch you find that you own a third of a pickle works.
          - gold: -1D6 x 50
          - {give: sleeping-partner, to: actor}
      - roll: 16
        title: Steam Bath
        do:
          - say: You are boiled, beaten with twigs and dropped in a trough. Annoyingly, it does you good.
          - {adjust: wounds, by: 1}
      - roll: 21
        title: Fight
        do:
          - say: A carter takes against your face. A ring forms, and somebody opens a book.
          - {let: {bout: D6}, by: actor, label: The fight}
          - if: bout <= 3
            then:
              - say: You come second.
              - gold: if(bout == 1, -200, if(bout == 2, -100, -50))
            else:
              - say: He goes home in his own cart.
              - gold: (bout - 3) x 100
      - {roll: 22, title: Uneventful, do: [{say: You mend a strap. It is the high point of the day.}]}
      - roll: 23
        title: Fooled
        do:
          - let: {purchases: "actor.things where (it is 'equipment' or it is 'animal' or it is 'cart') and not (it is 'plot' or it in kit_on_arrival)"}
          - if: any(purchases)
            then:
              - say: One of your bargains turns out to be mostly paint.
              - take: random(purchases where not it is 'plot')
            else:
              - say: A swindler is working the market. Having bought nothing, you feel very shrewd.
      - roll: 24
        title: Circus
        do:
          - say: The circus has a two-headed troll. It is two men, but by then you have paid.
          - gold: -2D6 x 10
      - roll: 25
        title: Reward
        do:
          - say: You know that face from a poster, and you sit on its owner until the Watch comes.
          - {let: {arrest: D6}, by: actor, label: The arrest}
          - if: arrest == 1
            then: [{say: It was an election poster.}, {gold: -1D6 x 50}]
            else: [{gold: "if(arrest == 6, 100, 20)"}]
      - roll: 26
        title: Betrothed
        do:
          - ask: Accepting that turnip was a proposal of marriage, it seems. The brothers are outside.
            who: actor
            choices:
              - label: Go through with it
                do:
                  - say: It is a lovely service. You are introduced afterwards.
                  - {give: newly-wed, to: actor}
              - label: Leave town by the window
                do: [{set: in_settlement, to: false}]
      - roll: 31
        title: Drugged
        do:
          - say: Your wine tastes of almonds, and the spoon has gone black.
          - {let: {stomach: D6}, by: actor, label: Your stomach}
          - if: stomach <= 3
            then: [{give: still-queasy, to: actor, until: adventure}]
            else: [{say: You have had worse on purpose.}]
      - {roll: 32, title: Uneventful, do: [{say: Nobody tries to kill you. It is hard to settle.}]}
      - roll: 33
        title: An Honest Day’s Work
        do:
          - say: You unload a barge, and are paid for it. So that is how other people live.
          - gold: 20
      - roll: 34
        title: Riotous Living
        do:
          - say: You remember ordering the swan. The bill remembers the rest.
          - gold: -50
      - roll: 35
        title: Duel
        do:
          - ask: A young nobleman hits you with a glove. On a 1 he will kill you, and on 5+ you win his purse.
            who: actor
            choices:
              - label: Leave town before dawn
                do: [{set: in_settlement, to: false}]
              - label: Meet him
                do:
                  - {let: {duel: D6}, by: actor, label: The duel}
                  - {say: "You each lose a button, and honour is satisfied.", if: duel > 1 and duel < 5}
                  - if: duel == 1
                    then:
                      - say: He has had lessons.
                      - {set: in_settlement, to: false}
                      - {say: "{actor} has been killed in a duel.", to: party where it != actor, if: count(party) > 1}
                      - kill: actor
                  - if: duel >= 5
                    then:
                      - say: He is still saluting when you hit him.
                      - gold: 2D6 x 50
                      - let: {holder: actor, value: 0}
                      - draw: base-treasure-cards
      - {roll: 36, title: Uneventful, do: [{say: You see the sights. It is a pump.}]}
      - roll: 41
        title: Gambling
        do:
          - say: Three strangers need a fourth for cards. They are happy to explain the rules as they go.
          - {let: {cards: D6}, by: actor, label: The cards}
          - {call: forfeit-a-treasure, if: cards == 1}
          - {gold: -1D6 x 20, if: cards == 2}
          - {say: "You break even, which upsets them.", if: cards == 3 or cards == 4}
          - {gold: 1D6 x 10, if: cards == 5}
          - {gold: 3D6 x 10, if: cards == 6}
      - {roll: 42, title: Uneventful, do: [{say: "You sleep until noon, and then make sure of it."}]}
      - roll: 43
        title: Join the Watch
        do:
          - {let: {bribe: 2D6 x 10}, by: actor, label: The sergeant’s price}
          - ask: "The Watch is short of large people. For {bribe} gold the sergeant will find you too small."
            who: actor
            choices:
              - label: Pay him
                if: actor.gold >= bribe
                do: [{gold: -bribe}]
              - label: Serve for a week
                do:
                  - say: You spend a week telling people that all is well. Board is included.
                  - gold: 20
                  - {set: busy_days, to: 7}
                  - set: board_is_free
      - roll: 44
        title: Illness
        do:
          - say: It was the eel pie. You will be two days in bed, at 10 gold a day for leeches.
          - {set: busy_days, to: 2}
          - {set: sickbed_fee, to: 10}
      - roll: 45
        title: Pet Dog
        do:
          - if: actor has 'stray-dog'
            then: [{table: settlement-events, by: actor, label: What else the day brings}]
            else:
              - say: A dog with one ear has considered the whole town, and chosen you. It eats as much as you do.
              - {give: stray-dog, to: actor}
      - roll: 46
        title: Runaway
        do:
          - ask: A bull is coming down the high street, wearing part of a stall.
            who: actor
            choices:
              - label: Stand in its way
                do:
                  - {let: {bull: D6}, by: actor, label: The bull}
                  - {say: It goes round you. Nobody notices that you tried., if: bull <= 2}
                  - if: bull == 3 or bull == 4
                    then: [{say: "You stop it inside a pottery. The reward nearly covers the pots."}, {gold: -50}]
                  - if: bull >= 5
                    then: [{say: It sits down. A hat is passed round.}, {gold: 150}]
              - label: Hide
                do:
                  - {let: {bull: D6}, by: actor, label: Your hiding place}
                  - if: bull <= 3
                    then: [{say: You dive through a window. It was a good one.}, {gold: -100}]
                    else: [{say: It passes. You were examining that barrel from the inside.}]
      - roll: 51
        title: Crime
        do:
          - say: You are arrested for answering a description.
          - let: {friends: party where it != actor and not misses_settlement}
          - {let: {bail: 1D6 x 5}, by: actor, label: Bail from each friend}
          - if: any(friends) and not any(friends where gold < bail)
            then:
              - say: "You put up {bail} gold to get {actor} out of the cells."
                to: friends
              - {gold: -bail, to: friends}
              - say: Your friends bail you out, and will be mentioning it.
            else:
              - {let: {sentence: 1D6}, by: actor, label: The sentence}
              - {set: busy_days, to: sentence}
              - set: board_is_free
              - say: "Nobody can raise the bail. You get {sentence} days, all found."
      - {roll: 52, title: Uneventful, do: [{say: "There is a hanging, but it is only a tapestry."}]}
      - roll: 53
        title: Counterfeit
        do:
          - say: The emperor on some of your coins has two noses.
          - {let: {forged: 1D6 x 10}, by: actor, label: The bad coins}
          - if: actor.gold < forged and any(actor.things where (it is 'equipment' or it is 'animal') and not it in kit_on_arrival)
            then:
              - say: The rest are in a trader’s till. You leave before he looks.
              - {set: in_settlement, to: false}
          - gold: -forged
      - roll: 54
        title: Beggars
        do:
          - say: You give a coin to one beggar. He turns out to have colleagues.
          - {let: {alms: (2D6 + 2) x 5}, by: actor, label: Alms}
          - if: actor.gold >= alms
            then: [{gold: -alms}]
            else:
              - {let: {pity: D6}, by: actor, label: They look in your purse}
              - if: pity == 1
                then: [{say: The Watch moves you on with the others.}, {call: throw-out-a-warrior}]
                else: [{say: They have a whip-round for you.}, {gold: 1D6 x 10}]
      - roll: 55
        title: Debt
        do:
          - say: A man whom you had hoped was dead has kept the receipt.
          - {let: {debt: 1D6 x 20}, by: actor, label: With interest}
          - {call: forfeit-an-item, if: actor.gold < debt}
          - gold: -debt
      - {roll: 56, title: Uneventful, do: [{say: "You join a queue, but it comes to nothing."}]}
      - roll: 61
        title: Temple Donation
        do:
          - say: A priest describes your afterlife, in detail, and mentions the roof fund.
          - {let: {donation: 1D6 x 50}, by: actor, label: The suggested donation}
          - {sell: "The priest wants {donation} gold, and will wait", if: actor.gold < donation}
          - {give: owed-a-favour, to: actor, if: actor.gold >= donation}
          - gold: -donation
      - {roll: 62, title: Uneventful, do: [{say: You have your hair cut. Several things leave it.}]}
      - roll: 63
        title: Hunting
        do: [{say: "The locals take you hunting, and leave you in a bog with a sack. Around dawn you see the joke."}]
      - roll: 64
        title: Witchcraft
        do:
          - say: A cow has looked at you and fallen over. People are fetching wood.
          - {let: {trial: D6}, by: actor, label: The mob}
          - {call: bar-the-gate, if: trial <= 3}
          - {say: You go about in a false beard until it blows over., if: trial == 4 or trial == 5}
          - if: trial == 6
            then: [{say: You glare at the mayor. He pays you to stop.}, {gold: 100}]
      - {roll: 65, title: Uneventful, do: [{say: "The town crier has nothing to report, at length."}]}
      - roll: 66
        title: Accident
        do:
          - {let: {days_lame: 1D6}, by: actor, label: A loose cobble}
          - {set: busy_days, to: days_lame}
          - say: "After all those pit traps, it is a kerb that gets you. You are laid up for {days_lame} days."

procedures:
  - id: throw-out-a-warrior
    title: A Warrior is thrown out
    origin: community
    do:
      - call: bar-the-gate
      - {let: {landing: D6}, by: actor, label: Your landing}
      - if: landing == 1
        then: [{say: Your purse stays in town.}, {gold: -actor.gold}]

  - id: call-on-a-partner
    title: News of an investment
    origin: community
    do:
      - ask: The pickle works has an agent here. Do you ask how business is?
        who: actor
        choices:
          - label: Ask
            do:
              - {let: {trade: D6}, by: actor, label: The accounts}
              - if: trade == 1
                then:
                  - say: It has gone under, and he is delighted to meet an owner.
                  - gold: -1D6 x 50
                  - take: actor.things where it is 'sleeping-partner'
                else:
                  - say: People will eat anything. Here is your share.
                  - gold: 1D6 x if(trade == 6, 50, 10)
          - label: Cross the street

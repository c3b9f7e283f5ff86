# Each week is an interlude, which gets a copy of the variables, so a journey's state is in flags.
# While `journey_goal` is empty the destination is fixed: a hazard that would end or restart the
# journey costs a week. While `journey_length` is 0 there is no journey, as when the GM rolls the table.
procedures:
  - id: road-to-a-village
    title: The road to a village
    origin: community
    tags: [between-adventures]
    summary: Two weeks of hazards, for an alehouse and a few thinly stocked traders.
    icon: village
    do:
      - {set: journey_goal, to: "'village'"}
      - let: {weeks: 2}
      - call: journey-to-a-settlement

  - id: road-to-a-town
    title: The road to a town
    origin: community
    tags: [between-adventures]
    summary: Four weeks of hazards, for a decent market and a chance of finding a temple or a guild.
    icon: medieval-gate
    do:
      - {set: journey_goal, to: "'town'"}
      - let: {weeks: 4}
      - call: journey-to-a-settlement

  - id: road-to-a-city
    title: The road to a city
    origin: community
    tags: [between-adventures]
    summary: Six weeks of hazards, for nearly everything that gold can buy.
    icon: castle
    do:
      - {set: journey_goal, to: "'city'"}
      - let: {weeks: 6}
      - call: journey-to-a-settlement

  - id: journey-to-a-settlement
    title: The road to a Settlement
    origin: house
    takes: [weeks]
    do:
      - call: journey-savings
      - call: journey-weeks
      - {call: journey-minstrel-sings, if: journey_minstrel and journey_goal != 'adventure'}
      - let: {reached: journey_goal}
      - call: journey-over
      - {call: visit-a-village, if: reached == 'village'}
      - {call: visit-a-town, if: reached == 'town'}
      - {call: visit-a-city, if: reached == 'city'}
      - if: reached == 'adventure'
        say: There will be no bath, no bed and no shopping. The next adventure will have to take you as you are.

  # The party keeps the pace of its slowest member. A cart turns one animal's seat into four.
  - id: journey-savings
    title: Animals and short cuts
    origin: house
    takes: [weeks]
    do:
      - let:
          beasts: count(party.things where it is 'mule' or it is 'horse')
          carts: count(party.things where it is 'cart')
      - if: not any(party where not it has 'horse')
        then:
          - say: With everyone on horseback, the miles fairly fly.
          - let: {weeks: weeks - 2}
        else:
          - if: beasts + 3 x min(carts, beasts) >= count(party)
            then:
              - say: Nobody has to walk. It is not dignified, but it is quicker.
              - let: {weeks: weeks - 1}
      - if: party has 'forest-walker'
        then:
          - say: "{first(party where it has 'forest-walker')} knows a way through the woods, and picks things as you go."
          - let: {weeks: weeks - 1}
          - each: party where it has 'forest-walker'
            do:
              - {let: {brewed: D6}, label: "Potions that {actor} brews", by: actor}
              - {give: forest-brew, to: actor, value: actor.level, uses: brewed}
      - let: {weeks: "max(weeks, 1)"}

  # Call `journey-over` afterwards. Until then `journey_weeks` says how long it took.
  - id: journey-weeks
    title: Weeks on the road
    origin: community
    takes: [weeks]
    do:
      - {set: journey_length, to: weeks}
      - {set: journey_weeks, to: weeks}
      - {set: journey_week, to: 0}
      - repeat: 1000
        until: journey_week >= journey_weeks
        do: [{call: journey-one-week}]

  - id: journey-one-week
    title: A week on the road
    origin: community
    do:
      - {set: journey_week, add: 1}
      - interlude: "{if(journey_goal, 'The road to a ', 'On the road')}{journey_goal}"
        style: road
        icon: direction-signs
        caption: Week {journey_week} of {journey_weeks}
        progress: journey_week
        progress_total: journey_weeks
        skip_label: Skip the road
        on_skip:
          - {set: journey_week, to: journey_weeks}
        do:
          - table: travelling-hazards
          - let: {arriving: journey_week >= journey_weeks and journey_goal != 'adventure'}
          - ask: "{if(arriving, 'The journey is all but over.', 'So much for that week.')}"
            id: journey-onward
            choices:
              - {label: Travel on, if: not arriving}
              - {label: Arrive, if: arriving}

  - id: journey-over
    title: The journey is over
    origin: house
    do:
      - if: journey_reward > 0 and journey_goal != 'adventure'
        then:
          - say: At the end of the road you are paid what you were promised, which makes a change.
          - {gold: journey_reward, to: party}
      - {set: journey_goal, to: "''"}
      - {set: journey_length, to: 0}
      - {set: journey_weeks, to: 0}
      - {set: journey_week, to: 0}
      - {set: journey_reward, to: 0}
      - {set: journey_minstrel, to: false}
      - {set: journey_lot, of: party, to: 0}

  - id: journey-lengthens
    title: Weeks are lost
    origin: house
    takes: [delay]
    do:
      - if: journey_length > 0
        then:
          - {set: journey_weeks, add: delay}
          - say: "That costs {delay} {if(delay == 1, 'week', 'weeks')}, and leaves {journey_weeks - journey_week} to go."
        else:
          - say: "That costs {delay} {if(delay == 1, 'week', 'weeks')}."

  - id: journey-loses-a-week
    title: A week is lost
    origin: house
    do:
      - let: {delay: 1}
      - call: journey-lengthens

  - id: journey-saves-a-week
    title: A week is saved
    origin: house
    do:
      - if: journey_weeks > journey_week
        then:
          - {set: journey_weeks, add: -1}
          - say: That saves a week.

  - id: journey-restarts
    title: The journey begins again
    origin: house
    do:
      - if: journey_goal
        then:
          - {set: journey_week, to: 0}
          - {set: journey_weeks, to: journey_length}
          - say: The whole journey is to do again.
        else: [{call: journey-loses-a-week}]

  - id: journey-ends-early
    title: The journey ends somewhere else
    origin: house
    takes: [new_goal]
    do:
      - if: journey_goal
        then:
          - {set: journey_goal, to: new_goal}
          - {set: journey_weeks, to: journey_week}
          - {say: "Your journey ends here, at a {new_goal}.", if: new_goal != 'adventure'}
        else: [{call: journey-loses-a-week}]

  - id: journey-ends-at-a-village
    title: The journey ends at a village
    origin: house
    do:
      - let: {new_goal: "'village'"}
      - call: journey-ends-early

  - id: journey-abandoned
    title: On to the next adventure
    origin: house
    do:
      - let: {new_goal: "'adventure'"}
      - call: journey-ends-early

  - id: journey-reward-promised
    title: Gold is promised on arrival
    origin: house
    takes: [promised]
    do:
      - if: journey_length > 0
        then: [{set: journey_reward, add: promised}]
        else: [{gold: promised, to: party}]

flags:
  - {id: journey_goal, title: Where the road leads, default: ""}
  - {id: journey_length, title: Weeks that the road should take, default: 0}
  - {id: journey_weeks, title: Weeks that the road now takes, default: 0}
  - {id: journey_week, title: Week of the road, default: 0}
  - {id: journey_reward, title: Gold due to each Warrior on arrival, default: 0}
  - {id: journey_minstrel, title: A minstrel travels with the party}
  - {id: journey_lot, title: Roll for whom a hazard singles out, default: 0, per_figure: true}

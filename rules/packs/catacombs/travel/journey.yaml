# A quest starts at `home`. It hears `arrived` when the party goes in, announces `homeward` when it
# is done, and hears `home_again` just before the adventure is won.
# Only an older saved game has the `road_leg` 'to a settlement'. Travelling on ends it.
mods:
  - id: undead-travel
    title: The road through the Lands of the Dead
    origin: book
    summary: One to four weeks each way, with an Undead Hazard for every week.
    gm_notes: >-
      The adventure begins as they leave town, so whatever they use up on the road is gone in the
      dungeon. Weeks that a hazard adds have hazards of their own, and lengthen that leg only.
    events: [homeward]
    rules:
      - id: head-for-home
        when: homeward
        if: road_leg in list('in town', 'outward', 'at the dungeon')
        do:
          - {set: road_leg, to: "'homeward'"}
          - {set: road_week, to: 0}
          - {set: road_weeks_left, to: road_length}
          - {send: party + dead, to: home}
          - say: Daylight, of a sort. Between you and a bed lie the Lands of the Dead.
    options:
      - id: set-out
        label: Set out across the Lands of the Dead
        hint: One D6 gives the distance, 1 to 4 weeks each way
        if: place == home and road_leg == 'in town'
        do:
          - {set: road_leg, to: "'outward'"}
          - call: road-distance
      - id: travel-a-week
        label: Travel on
        hint: >-
          {if(road_leg == 'to a settlement' or road_leg == 'homeward' and road_length > 0 and road_weeks_left < 1,
          'The hazards are behind them', 'One week, and one hazard')}
        if: >-
          place == home and not party has 'road-delay'
          and (road_leg in list('homeward', 'to a settlement') or road_leg == 'outward' and road_weeks_left > 0)
        do:
          - if: road_leg == 'to a settlement'
            then: [{call: road-ends-at-home}]
            else:
              - {call: road-distance, if: road_length == 0}
              - call: road-week-of-hazard
              - if: road_weeks_left < 1 and any(party) and not (fighting or party has 'road-delay' or any(party where not standing))
                then: [{call: road-leg-ends}]
      - id: go-in
        label: Go down into the dungeon
        hint: "{if(road_leg == 'outward' and road_weeks_left < 1, 'They have arrived', 'Skips the journey there')}"
        if: place == home and road_leg in list('in town', 'outward')
        purpose: folly
        do:
          - call: road-left-behind
          - {set: road_leg, to: "'at the dungeon'"}
          - emit: arrived
      - id: skip-the-road-home
        label: Skip the road home
        hint: Pays any reward, and ends the adventure
        if: place == home and road_leg in list('homeward', 'to a settlement')
        purpose: folly
        do:
          - call: road-ends-at-home
    goals:
      - {until: place != home or road_leg != 'in town', option: set-out}
      - {until: place != home or road_leg != 'outward' or road_weeks_left < 1, option: travel-a-week}
      - {until: place != home or road_leg != 'outward', option: go-in}
      - {until: "place != home or not road_leg in list('homeward', 'to a settlement')", option: travel-a-week}
    answers:
      hazard-vale: Climb down
      hazard-hounds: Bar the way

flags:
  - {id: road_leg, title: Journey, default: in town, shown: true}
  - {id: road_length, title: Weeks between town and dungeon, default: 0, shown: true}
  - {id: road_week, title: Week of this journey, default: 0, shown: true}
  - {id: road_weeks_left, title: Weeks still to travel, default: 0, shown: true}

tables:
  - id: road-distances
    title: The distance to an Undead dungeon
    tags: [minor]
    origin: book
    rows:
      - {roll: 1-2, title: 4 weeks, do: [{set: road_length, to: 4}]}
      - {roll: 3-4, title: 3 weeks, do: [{set: road_length, to: 3}]}
      - {roll: 5, title: 2 weeks, do: [{set: road_length, to: 2}]}
      - {roll: 6, title: 1 week, do: [{set: road_length, to: 1}]}

procedures:
  - id: road-distance
    title: How far is it?
    origin: book
    do:
      - table: road-distances
      - {set: road_weeks_left, to: road_length}
      - say: >-
          No road crosses this country. With luck you will be over it in {road_length}
          {if(road_length == 1, 'week', 'weeks')}.

  - id: road-week-of-hazard
    title: A week in the Lands of the Dead
    origin: book
    do:
      - call: road-last-chance
      - if: road_weeks_left > 0 and any(party)
        then:
          - call: road-next-week
          - table: undead-hazards
          - call: hazard-over

  - id: road-next-week
    title: The next week
    do:
      - say: "Week {road_week + 1} of {road_week + road_weeks_left}."
      - {set: road_week, add: 1}
      - {set: road_weeks_left, add: -1}

  # Turns do not pass on the road, so one is ended for whoever was left at 0 Wounds.
  - id: road-last-chance
    title: The fallen are not carried
    do:
      - {pass_turns: 1, if: any(party where not standing)}

  - id: road-lengthens
    title: Weeks are lost
    takes: [weeks_lost]
    do:
      - {set: road_weeks_left, add: weeks_lost}
      - say: "That adds {weeks_lost} {if(weeks_lost == 1, 'week', 'weeks')} to the journey, which leaves {road_weeks_left} to go."

  - id: road-leg-ends
    title: The end of the road
    origin: book
    do:
      - {say: The next ridge is the last. Below it lies the place that you came to find., if: road_leg == 'outward'}
      - {call: road-ends-at-home, if: road_leg == 'to a settlement'}
      - if: road_leg == 'homeward'
        then:
          - say: There is grass again, and a bird that is not waiting for you to die. These are the Worlds Edge Mountains.
          - call: road-ends-at-home

  - id: road-left-behind
    title: Whatever travel is left is skipped
    do:
      - {take: (party + dead).things where it is 'road-delay', quiet: true}
      - {set: road_week, to: 0}
      - {set: road_weeks_left, to: 0}

  - id: road-ends-at-home
    title: Home again
    do:
      - call: road-left-behind
      - {set: road_leg, to: "'over'"}
      - emit: home_again
      - finish: won

tables:
  - id: vale-days
    title: A day in the Vale of Gloom
    tags: [minor]
    origin: book
    rows:
      - roll: 1
        title: Guardians of the Vale
        text: Lay a dungeon room for the floor of the ravine.
        do:
          - say: Something has been keeping pace with you in the dark. Now it stops pretending otherwise.
          - set: vale_guarded
          - call: undead-monsters
          - {call: vale-guardians-beaten, if: vale_guarded and not fighting}
      - roll: 2
        title: Curse of the Dead
        do:
          - each: random(here)
            do:
              - say: A voice howls the name of {actor} from wall to wall, and each step after that is heavier.
              - {give: vale-despair, to: actor, until: adventure}
              - if: actor.movement < 1
                then:
                  - say: "{actor} lies down in the dust, among all the others who did."
                  - kill: actor
                  - call: hazard-over
      - roll: 3
        title: The Lord of the Vale
        do:
          - say: A hooded shape stands in the path, outlined in corpse-light. It holds out one hand, palm up.
          - {each: here, do: [{call: vale-toll}]}
      - roll: 4
        title: Lost
        do:
          - say: You walk all day, and camp beside the ashes of last night’s fire.
      - roll: 5-6
        title: The way out
        text: A house rule. The text that this table follows stops at 4, and has no way out.
        do:
          - say: The ground tilts upward at last, and you climb out on the far side with the weight gone from your legs.
          - {take: (party + dead).things where it is 'vale-wandering' or it is 'vale-despair', quiet: true}
          - call: hazard-over

procedures:
  - id: vale-entered
    title: Into the Vale of Gloom
    origin: book
    do:
      - {give: vale-wandering, to: here, until: adventure}
      - {set: vale_day, to: 0}
      - {set: vale_guarded, to: false}
      - {set: vale_has_led, of: party, to: false}
      - call: vale-next-day

  - id: vale-next-day
    title: The Vale of Gloom
    origin: book
    do:
      - if: here has 'vale-wandering'
        surprise: Day {vale_day + 1} in the Vale of Gloom
        do:
          - call: road-last-chance
          - if: here has 'vale-wandering'
            then:
              - {set: vale_day, add: 1}
              # The lantern's bearer rolls first, then the rest by Initiative, and so round again.
              - {set: vale_has_led, of: here, to: false, if: not any(here where not vale_has_led)}
              - let: {yet_to_lead: here where not vale_has_led, fights_before: vale_fights_won}
              - each: first((yet_to_lead where it has 'lantern') + (yet_to_lead where initiative == max(yet_to_lead.initiative)))
                do:
                  - set: vale_has_led
                  - say: Day {vale_day} in the Vale of Gloom. {actor} leads.
                  - {table: vale-days, by: actor, label: A day in the Vale}
              # After guardians, it is their defeat that brings on the next day.
              - {call: vale-next-day, if: not vale_guarded and vale_fights_won == fights_before}

  - id: vale-guardians-beaten
    title: The guardians are beaten
    origin: book
    do:
      - {set: vale_guarded, to: false}
      - {set: vale_fights_won, add: 1}
      - call: treasure-card
      - call: vale-next-day

  - id: vale-toll
    title: The Lord’s toll
    origin: book
    do:
      - {let: {toll: 1D6 x actor.level x 10}, label: "The toll for {actor}", by: actor}
      - ask: The Lord of the Vale wants {toll} gold from {actor}, or else 1D3 Starting Wounds for good.
        id: vale-toll
        who: actor
        choices:
          - {label: Pay in gold, if: actor.gold >= toll, do: [{gold: 0 - toll}]}
          - {label: Pay in life, do: [{adjust: wounds, by: 0 - 1D3}]}

flags:
  - {id: vale_day, title: Days in the Vale of Gloom, default: 0}
  - {id: vale_has_led, title: Has had a turn at leading through the Vale, per_figure: true}
  - {id: vale_guarded, title: The guardians of the Vale are on the board}
  - {id: vale_fights_won, title: Fights won in the Vale, default: 0}

traits:
  - id: vale-wandering
    title: In the Vale of Gloom
    group: state
    origin: book
    tags: [road-delay]
    text: One Warrior rolls each day, until a 5 or 6 finds the way out.
    rules:
      - {id: won, when: cleared, order: 70, if: vale_guarded and not fighting, do: [{call: vale-guardians-beaten}]}

  - id: vale-despair
    title: Despair
    group: state
    origin: book
    tags: [road-delay]
    stacks: true
    text: −1 Move until out of the Vale. At Move 0 the Warrior dies.
    modifiers: {movement: -1}

procedures:
  - id: pay-power
    title: Power is spent, and then tokens
    takes: [payer, owed]
    do:
      - {set: power_tokens, of: payer, add: "min(power - owed, 0)"}
      - {set: power, of: payer, to: "max(power - owed, 0)"}

  - id: ask-who-else
    title: The spell’s reach
    takes: [caught, among, up_to]
    do:
      - let: {victim: first(caught).opponent}
      - tick: among where not it in caught
        title: >-
          {actor}’s {this} is aimed at {caught}{if(victim, ', who fights ', '')}{if(victim, victim, '')}.
          Who else does it reach?
        most: up_to - 1
        likely: among where warrior or opponent == victim
        as: ticked
        do:
          - let: {caught: caught + ticked}

  - id: turn-on-its-own
    title: A monster attacks another
    takes: [rivals]
    do:
      - {attack: random(rivals), by: target, times: target.attacks}
      - {give: held-fast, to: target, until: turn, quiet: true}

  - id: hounds-hunt
    title: The Hounds of Grimnair hunt
    origin: community
    do:
      - let: {pack: first(actor.things where it is 'hounds-at-heel')}
      - {let: {hounds: faces((pack.value)D6)}, label: The hounds hunt, by: actor}
      - {revalue: pack, to: count(hounds where it > 2)}
      - {take: pack, if: pack.value == 0}
      - repeat: count(hounds where it >= 5)
        do:
          - choose: monsters where dormant < 1
            title: Which monster does a hound bite?
            as: quarry
            do:
              - let: {school: "'wizard'"}
              - attempt: spell_effect
                on: quarry
                do:
                  - {wound: 1D6, to: target, by: actor}

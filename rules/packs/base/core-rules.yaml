# Nobody holds these. They are here for the GM to look up.
traits:
  - id: rule-the-turn
    title: The turn
    origin: community
    text: >-
      Power is rolled, the players declare, the Warriors act, the monsters attack, and then a new
      doorway may be explored. Whoever is still at 0 Wounds when the turn ends is dead.
  - id: rule-power
    title: Power and Unexpected Events
    origin: community
    text: >-
      The Wizard has 1D6 plus Battle-level in Power each turn, and draws on Power tokens
      when that falls short. In a dungeon, a 1 on that die also brings an Unexpected Event.
  - id: rule-to-hit
    title: Rolling to hit
    origin: community
    text: >-
      One D6 for each Attack. The two Weapon Skills give the score needed, or for a missile the
      Ballistic Skill does. Whatever the modifiers, a 1 misses and a 6 hits.
  - id: rule-damage
    title: Damage, Toughness and armour
    origin: community
    text: >-
      A hit does the attacker’s damage dice plus Strength. Take off the target’s Toughness and
      armour, and what is left comes off its Wounds.
  - id: rule-death-blow
    title: Death-blow
    origin: community
    text: >-
      A Warrior who fells an unhurt monster with a single blow in hand-to-hand swings on, free, at
      another that is within reach. This goes on for as long as each blow does the same.
  - id: rule-pinning
    title: Pinning
    origin: community
    text: >-
      A Warrior next to a monster can neither walk away nor shoot. Once a turn, a D6 roll that reaches
      the pinning score frees the Warrior for that turn.
  - id: rule-one-on-one
    title: One-on-One
    origin: community
    text: >-
      Monsters share themselves out evenly: none goes for a Warrior while another faces fewer.
      Ties are settled by lot. Archers and spell casters stay out of contact.
  - id: rule-zero-wounds
    title: Down at 0 Wounds
    origin: community
    text: >-
      The Warrior can do nothing, and monsters look elsewhere. Any healing before the turn ends
      gets them up again. Without it they die.
  - id: rule-luck
    title: Luck
    origin: community
    text: >-
      A point of Luck buys a second try at one of the Warrior’s own rolls, and the second result
      stands. Spent points come back for the next adventure.
  - id: rule-tests
    title: Characteristic tests
    origin: community
    text: Roll a D6 and add the characteristic. A total of 7 passes, unless another score is named.
  - id: rule-ambush
    title: Ambushes
    origin: community
    text: >-
      Monsters in ambush make all their Attacks as soon as they are placed, and attack again in
      that turn’s Monsters’ Phase.

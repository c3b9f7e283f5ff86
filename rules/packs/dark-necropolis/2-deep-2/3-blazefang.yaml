monsters:
  - id: blazefang
    title: Gaurgon Blazefang
    public_title: the Zombie Dragon
    origin: book
    unique: true
    tags: [undead, zombie-dragon]
    gm_notes: A Zombie Dragon who wakes too slowly to ambush anyone, and never leaves his temple.
    picture: portraits/zombie-dragon.webp
    profile:
      {wounds: 75, movement: 6, weapon_skill: 4, strength: 7, toughness: 6, initiative: 3, attacks: 6, armour: 8, damage_dice: 6, guards: 1}
    gold: 5000
    has: [fly, ignore-blows 4, ignore-pain 7, large-monster 8, plague, terror 13]
    rules:
      # Given only once he is placed, so that he does not breathe on arrival.
      - id: slow-to-wake
        when: placed
        order: 99
        if: self in arrivals
        do:
          - {give: pestilential-breath, to: self, quiet: true}
      - {id: destroyed, when: slain, side: defending, do: [{set: dragon_dead}]}

warrior_kinds:
  - id: elf-ranger
    title: Elf Ranger
    summary: A wandering Elf who follows either the way of blade and bow or the way of magic.
    icon: bowman
    colour: green
    origin: community
    resembles: elf
    tags: [elf, house-levels]
    gm_notes: >-
      Only Battle-level 1 is sourced. Levels 2 to 10 are house figures, in line with the four basic
      Warriors, and a table that you paste in replaces them. Also house rulings: the Mage’s two
      spells and the score to cast them, and that a Ranger learns the Elf’s skills.
    has: [sword, rangers-mail, war-crown]
    rules:
      - id: choose-path
        when: created
        do:
          - ask: Which path does {self} follow?
            who: self
            choices:
              - label: Knight
                detail: A bow, and one more Attack whenever the first blow of a turn hits.
                do:
                  - {give: ranger-knight, to: self}
                  - {give: bow, to: self}
              - label: Mage
                detail: One spell a turn, to harm or to heal.
                do:
                  - {give: ranger-mage, to: self}
                  - {give: mage-treasure, to: self}
      - id: new-skill
        when: trained
        if: self == target and level in list(2, 4, 6, 8, 9, 10)
        do:
          - {table: elf-skills, by: self, label: A new skill}
    levels:
      - rank: Novice
        wounds: 1D6+7
        profile: {movement: 4, weapon_skill: 4, ballistic_skill: 5, strength: 3, damage_dice: 1, toughness: 3, initiative: 5, attacks: 1, luck: 0, willpower: 2, pinning: 3}
      - rank: Champion
        wounds: 2D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 5, strength: 3, damage_dice: 1, toughness: 3, initiative: 5, attacks: 2, luck: 1, willpower: 2, pinning: 3}
      - rank: Champion
        wounds: 2D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 5, strength: 4, damage_dice: 1, toughness: 3, initiative: 6, attacks: 2, luck: 2, willpower: 2, pinning: 3}
      - rank: Champion
        wounds: 3D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 4, strength: 4, damage_dice: 1, toughness: 4, initiative: 6, attacks: 2, luck: 2, willpower: 3, pinning: 3}
      - rank: Hero
        wounds: 3D6+7
        profile: {movement: 4, weapon_skill: 5, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 7, attacks: 3, luck: 2, willpower: 3, pinning: 2}
      - rank: Hero
        wounds: 4D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 4, strength: 4, damage_dice: 2, toughness: 4, initiative: 7, attacks: 3, luck: 3, willpower: 3, pinning: 2}
      - rank: Hero
        wounds: 4D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 8, attacks: 3, luck: 3, willpower: 3, pinning: 2}
      - rank: Hero
        wounds: 5D6+7
        profile: {movement: 4, weapon_skill: 6, ballistic_skill: 3, strength: 4, damage_dice: 2, toughness: 4, initiative: 8, attacks: 4, luck: 3, willpower: 3, pinning: 2}
      - rank: Lord
        wounds: 5D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 3, strength: 4, damage_dice: 3, toughness: 4, initiative: 8, attacks: 4, luck: 3, willpower: 4, pinning: 2}
      - rank: Lord
        wounds: 6D6+7
        profile: {movement: 4, weapon_skill: 7, ballistic_skill: 2, strength: 4, damage_dice: 3, toughness: 4, initiative: 8, attacks: 4, luck: 4, willpower: 4, pinning: 2}

items:
  - id: rangers-mail
    title: Ranger’s Mail
    origin: community
    slot: body
    users: [elf-ranger]
    text: 1 point of armour.
    modifiers: {armour: 1}

  - id: war-crown
    title: War Crown
    origin: community
    users: [elf-ranger]
    text: >-
      Once an adventure, take a second Warriors’ Phase: you move and attack all over again.
    gm_notes: The app doubles Attacks and Move for the turn. Allow a second spell by hand.
    options:
      - id: war-crown
        label: Use the War Crown
        if: fighting
        once_per: adventure
        in_fight: true
        purpose: boost
        do:
          - {give: extra-attacks, to: actor, value: attacks, until: turn}
          - {give: swift, to: actor, value: movement, until: turn}

traits:
  - id: ranger-knight
    title: Path of the Knight
    origin: community
    group: skill
    text: If your first hand-to-hand blow of a turn hits, you gain one more Attack.
    gm_notes: With real dice, the app takes any hit in the first throw for the first blow.
    rules:
      - id: follow-up
        when: hit
        side: attacking
        order: 90
        if: melee
        once_per: turn
        do:
          - {give: extra-attacks, to: self, value: 1, until: turn, if: hits}

  - id: ranger-mage
    title: Path of the Mage
    origin: house
    group: skill
    text: >-
      Try one spell a turn. It works if a D6 and the Power die add up to 7, though a natural 1
      fails. Star Dart hits one monster for your damage dice plus your Battle-level, ignoring
      armour. Greenmend heals one Warrior by your damage dice.
    options:
      - id: star-dart
        label: Star Dart
        if: not this.entry in things.value
        target: monsters
        once_per: turn
        in_fight: true
        purpose: harm
        do:
          - {give: used-up, to: actor, value: this.entry, until: turn, quiet: true}
          - {let: {weave: D6}, label: "{actor} tries to cast Star Dart", by: actor}
          - let: {school: "'wizard'"}
          - if: weave >= max(7 - power_roll, 2)
            then:
              - attempt: casting
                do:
                  - attempt: spell_effect
                    on: target
                    do:
                      - {wound: (actor.damage_dice)D6 + actor.level, to: target, deduct: no_armour, by: actor}
            else:
              - say: The spell slips away from {actor}.
      - id: greenmend
        label: Greenmend
        if: not this.entry in things.value
        target: here where wounds_left < wounds
        once_per: turn
        in_fight: true
        purpose: heal
        do:
          - {give: used-up, to: actor, value: this.entry, until: turn, quiet: true}
          - {let: {weave: D6}, label: "{actor} tries to cast Greenmend", by: actor}
          - let: {school: "'wizard'"}
          - if: weave >= max(7 - power_roll, 2)
            then:
              - attempt: casting
                do:
                  - attempt: spell_effect
                    on: target
                    do:
                      - {heal: (actor.damage_dice)D6, to: target}
            else:
              - say: The spell slips away from {actor}.

  - id: mage-treasure
    title: A Mage’s Treasure
    origin: community
    by_hand: true
    text: You may use treasure that is meant for the Wizard.
    gm_notes: The app counts a Ranger as an Elf, so apply such an item by hand.

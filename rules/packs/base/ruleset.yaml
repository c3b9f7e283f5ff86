rulesets:
  - id: warhammer-quest
    title: Warhammer Quest
    origin: community
    characteristics:
      - {id: wounds, title: Starting Wounds, short: W}
      - {id: movement, title: Move, short: M}
      - {id: weapon_skill, title: Weapon Skill, short: WS}
      - {id: ballistic_skill, title: Ballistic Skill, short: BS, target_number: true}
      - {id: strength, title: Strength, short: S}
      - {id: damage_dice, title: Damage dice, short: Dam}
      - {id: toughness, title: Toughness, short: T}
      - {id: initiative, title: Initiative, short: I}
      - {id: attacks, title: Attacks, short: A}
      - {id: willpower, title: Willpower, short: WP}
      - {id: luck, title: Luck, short: Luck}
      - {id: pinning, title: Escape pinning, short: Pin, target_number: true}
      - {id: casting, title: Extra Power to cast, short: Cast, listed: false}
      - {id: warding, title: Extra Power to cast at it, short: Ward, listed: false}
      - {id: stifled, title: Spells cost double, short: Stifled, listed: false}
      - {id: nerve, title: Added to tests against Fear and Terror, short: Nerve, listed: false}
    training: [2000, 4000, 8000, 12000, 18000, 24000, 32000, 45000, 50000]
    variables: [school]
    events: [unexpected_event, casting, spell_effect]
    phases:
      - {id: power, title: Power}
      - {id: declaration, title: Declare, stop_if: declarations and fighting, ends_at_a_blow: true}
      - {id: warriors, title: Warriors, stop_if: true, button: Warriors act}
      - {id: monsters, title: Monsters, stop_if: fighting, button: Monsters attack, too_late: true}
      - {id: exploration, title: Explore}
    before_forecast:
      - {set: event_on, to: 0}
      - {set: declarations, to: false}
    to_hit:
      - [4, 4, 5, 6, 6, 6, 6, 6, 6, 6]
      - [3, 4, 4, 4, 5, 5, 6, 6, 6, 6]
      - [2, 3, 4, 4, 4, 4, 5, 5, 5, 6]
      - [2, 3, 3, 4, 4, 4, 4, 4, 5, 5]
      - [2, 2, 3, 3, 4, 4, 4, 4, 4, 4]
      - [2, 2, 3, 3, 3, 4, 4, 4, 4, 4]
      - [2, 2, 2, 3, 3, 3, 4, 4, 4, 4]
      - [2, 2, 2, 3, 3, 3, 3, 4, 4, 4]
      - [2, 2, 2, 2, 3, 3, 3, 3, 4, 4]
      - [2, 2, 2, 2, 3, 3, 3, 3, 3, 4]
    modifiers:
      to_hit: if(foe, (self.height > foe.height) - (self.height < foe.height), 0)
      pinned: warrior and not self has 'broken-free' and any(engaged where standing and height == self.height and helpless < 1)
    rules:
      - id: power-roll
        when: power_phase
        order: 10
        do:
          - let: {rolled: D6}
            label: "Turn {turn}. Power"
            everywhere: true
            by: first(party where it is 'wizard')
          - {set: power_roll, to: rolled}
          - {set: power, of: party where it is 'wizard', to: rolled + level}
      - id: unexpected-event
        when: power_phase
        order: 80
        if: dungeon and power_roll <= event_on
        do:
          - emit: unexpected_event
      - id: monsters-attack
        when: monsters_phase
        order: 70
        summary: "Blows to come, {sum((monsters where helpless < 1 and dormant < 1).attacks_left)} in all"
        do:
          - monsters_attack: all_monsters
      - id: death-blow
        when: slain
        if: melee and fresh and attacker.warrior and any(attacker.engaged)
        order: 90
        do:
          - {say: "Death-blow!", routine: true}
          - {attack: first(attacker.engaged), by: attacker}
      - id: death-blow-on-the-table
        when: slain
        if: entered_by_hand and fresh and attacker.warrior and any(attacker.engaged)
        order: 90
        do:
          - note: "Death-blow? If that was one blow in hand-to-hand, {attacker} swings on at once, free."
          - {give: death-blow-due, to: attacker, until: turn, quiet: true}
      - id: the-fallen-die
        when: turn_end
        order: 90
        if: any(party where wounds_left == 0)
        summary: Whoever is still at 0 Wounds dies
        threatens: party where wounds_left == 0
        do:
          - kill: party where wounds_left == 0
      - id: the-fight-is-over
        when: cleared
        order: 99
        if: any(here where standing) and not any(all_monsters where dormant < 1 and location in place.neighbours + place)
        do:
          - note: The fight is over.
      - id: who-carries-it-now
        when: departs
        if: any(party where standing)
        do:
          - each: actor.things where it is 'plot' or it is 'lantern'
            as: thing
            do:
              - choose: if(any(here where standing), here, party)
                title: "Who takes it from {actor}? {thing}"
                as: heir
                do: [{take: thing, to: heir}]
      - id: none-left
        when: turn_end
        order: 100
        if: any(dead) and not any(party)
        do:
          - finish: lost
    options:
      - id: search-here
        label: Search
        hint: There may be something to find
        if: place.searchable
        once_per: turn
        do:
          - emit: search
      - id: break-free
        label: Break from pinning
        hint: One D6 against the pinning score frees a Warrior to move or shoot
        if: any(here where pinned > 0)
        who: here where pinned > 0
        once_per: turn
        for_each_warrior: true
        in_fight: true
        purpose: folly
        do:
          - {test: 0, needs: pinning, one_fails: false, label: Breaking free}
          - {give: broken-free, to: passed, until: turn, quiet: true}
    topics:
      - title: The turn
        text: >-
          A turn has five phases.


          - **Power.** One D6 is rolled, for magic and for Unexpected Events.

          - **Declare.** In a fight, each player says what their Warrior will do. Settings can
          switch this off.

          - **Warriors.** Each moves and then fights: the leader first, and the rest from the
          highest Initiative down. The app does not hold you to that order.

          - **Monsters.** They cast their spells, and then attack.

          - **Explore.** The Warriors may look through a new doorway.


          Then monsters regenerate, lingering harm is done, and **anyone still at 0 Wounds dies**.
      - title: Power
        text: >-
          Each turn the Wizard has **the Power die plus Battle-level** to spend on spells. What is
          not spent is lost at the next roll.


          Power tokens make up any shortfall. They are kept from turn to turn, and are gone once
          used.
      - title: Unexpected Events
        text: >-
          In a dungeon, **a 1 on the Power die** brings an Unexpected Event: monsters, a trap or
          something stranger. Some adventures and curses make it a 1 or 2. So every turn spent
          searching or resting is a risk.


          It reaches you first, as *Now*, *Later* or *Skip*. The players know nothing until you let
          it go.
      - title: Moving
        text: >-
          A Warrior may go as many squares as their Move, and then fight. Other models and solid
          things block the way.


          **Squares are for you to judge.** The app knows which room each figure is in and who
          fights whom, but not where the miniatures stand.
      - title: Exploring and the lantern
        text: >-
          **Look in** shows what lies beyond a doorway. Going through takes the party there, and in
          a dungeon that ends the turn unless monsters are met. In a random dungeon each new room
          draws an Event card, and a corridor does not. A scripted location has only what is written
          for it.


          The leader carries the lantern, which lights its own board section and those next to it. A
          Warrior who is farther off with no other light is lost in the dark. **The app does not
          apply that**, so warn the player, and rule on it yourself.
      - title: To hit
        text: >-
          Roll a D6 for each Attack. In hand-to-hand the score needed comes from the two Weapon
          Skills: **4 between equals**, 3 or even 2 against a worse fighter, and 5 or 6 against one
          who is more than twice as good. The app shows the number.


          Whatever the modifiers, **a 1 misses and a 6 hits**.
      - title: Damage
        text: >-
          A hit does the attacker’s **damage dice plus Strength**. Take off the target’s Toughness
          and armour, and the rest comes off its Wounds.


          Harm “with no deductions” ignores both Toughness and armour. Some harm ignores only
          armour. When you type in what a monster lost, give the figure after deductions.
      - title: Death-blows
        text: >-
          A Warrior who kills an **unwounded** monster with one hand-to-hand blow swings on at
          another that is fighting them, at no cost in Attacks. It is rolled like any other blow,
          and the chain goes on for as long as each one kills in the same way.


          Missiles and spells never earn one. When the app rolls, it takes the extra blow itself.
          When you enter a kill by hand, it gives back the Attack and reminds you.
      - title: Pinning
        text: >-
          A Warrior who is fighting a monster hand to hand is pinned, and can **neither move away
          nor shoot**.


          **Break from pinning** may be tried once a turn: a D6 that reaches the Warrior’s pinning
          score frees them for that turn, however many monsters there are. Nobody is pinned by a
          helpless monster, or by one at another height.
      - title: Missiles
        text: >-
          A shot hits on a D6 that reaches the shooter’s **Ballistic Skill**, and uses the weapon’s
          Strength in place of the shooter’s. It takes all of a Warrior’s Attacks to shoot once,
          though a skill or a weapon may give more shots. Nobody shoots while pinned. Line of sight
          is for you to judge.


          Monsters with bows keep their distance. A shot at a caster of Necromantic Magic is at −1
          to hit.
      - title: One-on-One
        text: >-
          Monsters **share themselves out evenly**. Each new one goes for a standing Warrior who
          faces the fewest, and ties are settled by lot. It stays with that Warrior until one of
          them falls, unless it flies. Archers and spell casters keep out of contact.


          The app does the sharing. If the board says otherwise, drag the monster to another
          Warrior.
      - title: Ambushes
        text: >-
          Monsters in ambush make **all their Attacks as soon as they are placed**, and attack again
          in that turn’s Monsters’ Phase.
      - title: Height
        text: >-
          Some rooms have more than one level. An attack is at **−1 to hit upwards and +1
          downwards**, however great the difference, and nobody is pinned across it. Tell the app
          when a Warrior climbs, by the room’s option or on the sheet.
      - title: Magic
        text: >-
          The Wizard casts a spell by paying its cost in Power, and may cast as many as there is
          Power for. Where a spell covers an area, you tick whom it catches.


          Monsters pay nothing, and roll for their spells at the start of their phase. Two of their
          rules get in the Wizard’s way. **Magic Dispel** is a roll to cancel a spell altogether,
          and the Power is lost. **Magic Resistance** is a roll for that one monster to be
          unaffected.
      - title: Tests
        text: >-
          Roll **a D6 and add the characteristic. A total of 7 passes**, unless another score is
          named, and a natural 1 fails.


          Use Initiative to notice or dodge, Strength to force or climb, Toughness to endure, and
          Willpower to resist. Seasoned Warriors seldom miss a 7, so ask for 9 or 10 when a thing
          should be hard. Any test can be called under **Try something else**.
      - title: Luck
        text: >-
          A point of Luck **rolls one of the Warrior’s own rolls again**, and the second result
          stands. The app offers it when a test is failed, and the Warrior’s **Luck** link re-rolls
          a miss.


          It cannot be used against Fear or Terror, or where a rule forbids it. Spent points come
          back at the start of the next adventure.
      - title: Fear and Terror
        text: >-
          Once a fight, for each kind of monster that causes it, a Warrior rolls **a D6 plus
          Battle-level, and must beat** the monster’s number. The app makes the test, and skips a
          roll that could not matter.


          Whoever fails against Fear is at −1 to hit that kind, and pays 1 more Power for spells at
          it, until the fight ends. For Terror both figures are 2.
      - title: 0 Wounds and death
        text: >-
          A Warrior at 0 Wounds is down and can do nothing, and monsters turn to somebody else. Any
          healing gets them up. **If the turn ends first, they die.** The app waits, and offers
          whatever cures are at hand.


          Healing does not raise the dead: that takes Resurrection or the like. The lantern and
          anything that the quest needs pass to a survivor. When all are dead, the adventure is
          lost.
      - title: Healing
        text: >-
          Wounds come back by spells, potions, bandages and provisions, up to the Warrior’s Starting
          Wounds. **Rest alone heals nothing**, in a dungeon or on the road. The living begin each
          new adventure at full Wounds.


          A monster with Regenerate gets back that many D6 at the end of each turn, unless it has
          been killed.
      - title: Treasure
        text: >-
          Monsters that came from an Event card leave treasure once the fight is won. In the Undead
          dungeons that is a Treasure card at Battle-level 1, and otherwise a D6: gold on a 1, a
          card on 2-4, and Dungeon Room treasure on 5-6. **Scripted monsters leave only what their
          location lists.**


          The app asks who takes each find. Taking turns keeps the peace. A Warrior uses one weapon,
          missile weapon, body armour, shield and helmet at a time, and some things are only for
          certain kinds of Warrior.
      - title: Gold
        text: >-
          Each monster has a value in gold, which goes to **the Warrior who kills it**. One that
          runs away is worth nothing.


          Each Warrior has a purse of their own. Buying, selling and paying are all on the sheet.
      - title: Training
        text: >-
          Warriors gain Battle-levels by **paying gold**, and not by experience. Level 2 costs
          2,000, and the next eight cost 4,000, 8,000, 12,000, 18,000, 24,000, 32,000, 45,000 and
          50,000.


          Train in a town or city, or from the Warrior’s sheet. The app changes the profile, and rolls any new Wounds and
          skill. A Wizard’s new spells are chosen by hand. It belongs in a town, between dungeons,
          but the app leaves the time to you.
      - title: Running away
        text: >-
          Warriors may leave a fight by any open way out, once you confirm it. **Monsters in contact
          follow them**, except those that guard their room. The app does not check pinning here, so
          have them break from it first.


          The Adventure Book has a table for those who flee a dungeon or are lost in the dark. It is
          not in the app. Roll on your own copy, or name a price in Wounds and gold, and apply it
          under **Try something else**.

flags:
  - {id: declarations, title: Fights have a Declaration Phase, default: true, setting: true}
  - {id: power_roll, title: This turn’s Power roll, default: 0}
  - {id: event_on, title: Highest Power roll that brings an Unexpected Event, default: 1, shown: true, by_hand: true}
  - id: power
    title: Power
    default: 0
    per_figure: true
    shown: true
    public: true
    reserve: power_tokens
    price: max(1, cost + casting + target.warding) x if(stifled > 0, 2, 1)
  - {id: power_tokens, title: Power tokens, default: 0, per_figure: true, shown: true, public: true}
  - {id: height, title: Height, default: 0, per_figure: true, shown: true, by_hand: true}

traits:
  - id: broken-free
    title: Broken free
    group: state
    origin: community
    text: Not pinned for the rest of this turn.
  - id: death-blow-due
    title: Death-blow
    group: state
    tags: [minor]
    origin: community
    stacks: true
    text: One more blow this turn, at a monster next to the one that fell.
    modifiers: {attacks: 1}

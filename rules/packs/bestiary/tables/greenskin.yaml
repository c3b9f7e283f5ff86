# The rows are those of the mixed tables for this faction, filled out with house rows. Each table
# averages about as much gold as the mixed tables of its Battle-levels.
tables:
  - id: greenskin-monsters-1
    title: Orcs and Goblins, Battle-level 1
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 2D3 Goblin Netters
        monsters: [{monster: goblin-netter, count: 2D3}]
      - roll: 15-22
        title: 1D6+6 Goblins (spears or bows)
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 1D6+6}]
            else: [{spawn: goblin-spearman, count: 1D6+6}]
      - roll: 23-26
        title: 1D6+3 Hobgoblins
        monsters: [{monster: hobgoblin, count: 1D6+3}]
      - roll: 31-34
        title: 1D6 Goblins (spears or bows), Goblin Fanatic
        monsters: [{monster: goblin-fanatic}]
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 1D6}]
            else: [{spawn: goblin-spearman, count: 1D6}]
      - roll: 35-42
        title: 1D3 Black Orcs, 1D6 Orcs (swords or bows)
        monsters: [{monster: black-orc, count: 1D3}]
        do:
          - if: D6 <= 3
            then: [{spawn: orc-archer, count: 1D6}]
            else: [{spawn: orc, count: 1D6}]
      - roll: 43-46
        title: 2D6 Orcs (swords or bows)
        do:
          - if: D6 <= 3
            then: [{spawn: orc-archer, count: 2D6}]
            else: [{spawn: orc, count: 2D6}]
      - roll: 51-54
        title: 1D6+6 Goblins (spears or bows), Goblin Shaman
        monsters: [{monster: goblin-shaman}]
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 1D6+6}]
            else: [{spawn: goblin-spearman, count: 1D6+6}]
      - roll: 55-62
        title: 1D3 Cave Squigs (wild or trained), with two Hunters each
        do:
          - {let: {squig_count: 1D3}, label: How many Squigs?}
          - {spawn: goblin-squig-hunter, count: 2 x squig_count}
          - if: D6 <= 3
            then: [{spawn: wild-cave-squig, count: squig_count}]
            else: [{spawn: trained-cave-squig, count: squig_count}]
      - roll: 63-66
        title: 1D6 Savage Orcs, Savage Orc Shaman
        monsters:
          - {monster: savage-orc, count: 1D6}
          - {monster: savage-orc-shaman}

  - id: greenskin-monsters-2
    title: Orcs and Goblins, Battle-level 2
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 12 Goblins (spears or bows), Goblin Boss
        monsters: [{monster: goblin-boss}]
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 12}]
            else: [{spawn: goblin-spearman, count: 12}]
      - roll: 15-22
        title: 12 Hobgoblins
        monsters: [{monster: hobgoblin, count: 12}]
      - roll: 23-26
        title: 1D6+4 Black Orcs
        monsters: [{monster: black-orc, count: 1D6+4}]
      - roll: 31-34
        title: Troll, 2D6 Goblins (spears or bows)
        monsters: [{monster: troll}]
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 2D6}]
            else: [{spawn: goblin-spearman, count: 2D6}]
      - roll: 35-42
        title: Orc Boss, 2D6 Orcs (swords or bows), 1D3 Black Orcs
        monsters:
          - {monster: orc-boss}
          - {monster: black-orc, count: 1D3}
        do:
          - if: D6 <= 3
            then: [{spawn: orc-archer, count: 2D6}]
            else: [{spawn: orc, count: 2D6}]
      - roll: 43-46
        title: 1D3 Goblin Fanatics, Goblin Shaman, 2D6 Goblins (spears or bows)
        monsters:
          - {monster: goblin-fanatic, count: 1D3}
          - {monster: goblin-shaman}
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 2D6}]
            else: [{spawn: goblin-spearman, count: 2D6}]
      - roll: 51-54
        title: 2D6 Savage Orcs, Savage Orc Shaman
        monsters:
          - {monster: savage-orc, count: 2D6}
          - {monster: savage-orc-shaman}
      - roll: 55-62
        title: 1D3 Trained Cave Squigs, Goblin Big Boss, 1D6+3 Hobgoblins
        monsters:
          - {monster: trained-cave-squig, count: 1D3}
          - {monster: goblin-big-boss}
          - {monster: hobgoblin, count: 1D6+3}
      - roll: 63-66
        title: Orc Shaman, 1D6+2 Black Orcs
        monsters:
          - {monster: orc-shaman}
          - {monster: black-orc, count: 1D6+2}

  - id: greenskin-monsters-3
    title: Orcs and Goblins, Battle-level 3
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 1D6+2 Black Orcs, 1D6+6 Goblins (spears or bows)
        monsters: [{monster: black-orc, count: 1D6+2}]
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 1D6+6}]
            else: [{spawn: goblin-spearman, count: 1D6+6}]
      - roll: 15-22
        title: 2D6 Orcs (swords or bows), Orc Boss
        monsters: [{monster: orc-boss}]
        do:
          - if: D6 <= 3
            then: [{spawn: orc-archer, count: 2D6}]
            else: [{spawn: orc, count: 2D6}]
      - roll: 23-26
        title: Savage Orc Shaman, 1D6+6 Savage Orcs
        monsters:
          - {monster: savage-orc-shaman}
          - {monster: savage-orc, count: 1D6+6}
      - roll: 31-34
        title: Black Orc Boss, 1D6+4 Black Orcs, 1D6 Orcs (swords or bows)
        monsters:
          - {monster: black-orc-boss}
          - {monster: black-orc, count: 1D6+4}
        do:
          - if: D6 <= 3
            then: [{spawn: orc-archer, count: 1D6}]
            else: [{spawn: orc, count: 1D6}]
      - roll: 35-42
        title: 1D3 Trolls
        monsters: [{monster: troll, count: 1D3}]
      - roll: 43-46
        title: 1D3 Stone Trolls
        monsters: [{monster: stone-troll, count: 1D3}]
      - roll: 51-54
        title: Orc Big Boss, Orc Boss, 2D6 Orcs (swords or bows)
        monsters:
          - {monster: orc-big-boss}
          - {monster: orc-boss}
        do:
          - if: D6 <= 3
            then: [{spawn: orc-archer, count: 2D6}]
            else: [{spawn: orc, count: 2D6}]
      - roll: 55-62
        title: Troll, Goblin Shaman, 12 Hobgoblins
        monsters:
          - {monster: troll}
          - {monster: goblin-shaman}
          - {monster: hobgoblin, count: 12}
      - roll: 63-66
        title: Goblin Big Boss, 1D3 Goblin Fanatics, 1D3 Wild Cave Squigs, 12 Goblins (spears or bows)
        monsters:
          - {monster: goblin-big-boss}
          - {monster: goblin-fanatic, count: 1D3}
          - {monster: wild-cave-squig, count: 1D3}
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 12}]
            else: [{spawn: goblin-spearman, count: 12}]

  - id: greenskin-monsters-4
    title: Orcs and Goblins, Battle-level 4
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 1D3 Stone Trolls
        monsters: [{monster: stone-troll, count: 1D3}]
      - roll: 15-22
        title: 24 Goblins (spears or bows), 1D3 Goblin Fanatics, Goblin Big Boss
        monsters:
          - {monster: goblin-fanatic, count: 1D3}
          - {monster: goblin-big-boss}
        do:
          - if: D6 <= 3
            then: [{spawn: goblin-archer, count: 24}]
            else: [{spawn: goblin-spearman, count: 24}]
      - roll: 23-26
        title: 1D6+4 Black Orc Champions (swords or bows), Black Orc Boss
        monsters: [{monster: black-orc-boss}]
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 1D6+4}]
            else: [{spawn: black-orc-champion, count: 1D6+4}]
      - roll: 31-34
        title: Black Orc Big Boss, 1D6+2 Black Orc Champions (swords or bows)
        monsters: [{monster: black-orc-big-boss}]
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 1D6+2}]
            else: [{spawn: black-orc-champion, count: 1D6+2}]
      - roll: 35-42
        title: 1D3 Trolls, 1D6 Black Orc Champions (swords or bows)
        monsters: [{monster: troll, count: 1D3}]
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 1D6}]
            else: [{spawn: black-orc-champion, count: 1D6}]
      - roll: 43-46
        title: Orc War Boss, Orc Boss, 2D6 Savage Orcs
        monsters:
          - {monster: orc-war-boss}
          - {monster: orc-boss}
          - {monster: savage-orc, count: 2D6}
      - roll: 51-54
        title: Goblin Big Boss, Goblin Shaman, 1D6 Trained Cave Squigs, 1D3 Goblin Fanatics
        monsters:
          - {monster: goblin-big-boss}
          - {monster: goblin-shaman}
          - {monster: trained-cave-squig, count: 1D6}
          - {monster: goblin-fanatic, count: 1D3}
      - roll: 55-62
        title: Orc Big Boss, Orc Shaman, 2D6 Black Orcs
        monsters:
          - {monster: orc-big-boss}
          - {monster: orc-shaman}
          - {monster: black-orc, count: 2D6}
      - roll: 63-66
        title: Savage Orc Shaman, Stone Troll, 12 Savage Orcs
        monsters:
          - {monster: savage-orc-shaman}
          - {monster: stone-troll}
          - {monster: savage-orc, count: 12}

  - id: greenskin-monsters-5
    title: Orcs and Goblins, Battle-level 5
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: Orc Shaman, 1D6 Black Orc Champions (swords or bows) on guard, Orc Big Boss
        monsters: [{monster: orc-big-boss}]
        do:
          - {spawn: orc-shaman, as: leaders}
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 1D6, as: escort}, {call: post-bodyguards}]
            else: [{spawn: black-orc-champion, count: 1D6, as: escort}, {call: post-bodyguards}]
      - roll: 21-26
        title: 3 Stone Trolls
        monsters: [{monster: stone-troll, count: 3}]
      - roll: 31-36
        title: Orc Shaman Champion, Black Orc Big Boss, 2D6 Black Orcs
        monsters:
          - {monster: orc-shaman-champion}
          - {monster: black-orc-big-boss}
          - {monster: black-orc, count: 2D6}
      - roll: 41-46
        title: Orc War Boss, 1D3 Orc Bosses, 2D6 Black Orc Champions (swords or bows)
        monsters:
          - {monster: orc-war-boss}
          - {monster: orc-boss, count: 1D3}
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 2D6}]
            else: [{spawn: black-orc-champion, count: 2D6}]
      - roll: 51-56
        title: 1D3+1 Trolls, Goblin Big Boss, 1D3 Goblin Fanatics
        monsters:
          - {monster: troll, count: 1D3+1}
          - {monster: goblin-big-boss}
          - {monster: goblin-fanatic, count: 1D3}
      - roll: 61-66
        title: 3 Trolls, 3 Stone Trolls
        monsters:
          - {monster: troll, count: 3}
          - {monster: stone-troll, count: 3}

  - id: greenskin-monsters-6
    title: Orcs and Goblins, Battle-level 6
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: 1D6+4 Black Orc Champions (swords or bows), Black Orc Big Boss
        monsters: [{monster: black-orc-big-boss}]
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 1D6+4}]
            else: [{spawn: black-orc-champion, count: 1D6+4}]
      - roll: 15-22
        title: Orc Shaman Lord, 1D6+2 Black Orc Champions (swords or bows) on guard
        do:
          - {spawn: orc-shaman-lord, as: leaders}
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 1D6+2, as: escort}, {call: post-bodyguards}]
            else: [{spawn: black-orc-champion, count: 1D6+2, as: escort}, {call: post-bodyguards}]
      - roll: 23-26
        title: 1D6 Orc Big Bosses on guard, Orc Shaman Champion
        do:
          - {spawn: orc-shaman-champion, as: leaders}
          - {spawn: orc-big-boss, count: 1D6, as: escort}
          - {call: post-bodyguards}
      - roll: 31-34
        title: Wyvern, Orc War Boss, 2D6 Black Orc Champions (swords or bows)
        monsters:
          - {monster: wyvern}
          - {monster: orc-war-boss}
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 2D6}]
            else: [{spawn: black-orc-champion, count: 2D6}]
      - roll: 35-42
        title: 3 Trolls, 3 Stone Trolls
        monsters:
          - {monster: troll, count: 3}
          - {monster: stone-troll, count: 3}
      - roll: 43-46
        title: Giant, 1D3+1 Stone Trolls
        monsters:
          - {monster: giant}
          - {monster: stone-troll, count: 1D3+1}
      - roll: 51-54
        title: Orc Shaman Champion, 1D3 Black Orc Big Bosses, 1D6+4 Black Orc Champions (swords or bows)
        monsters:
          - {monster: orc-shaman-champion}
          - {monster: black-orc-big-boss, count: 1D3}
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 1D6+4}]
            else: [{spawn: black-orc-champion, count: 1D6+4}]
      - roll: 55-62
        title: 1D6 Orc Big Bosses, Orc War Boss, Orc Shaman
        monsters:
          - {monster: orc-big-boss, count: 1D6}
          - {monster: orc-war-boss}
          - {monster: orc-shaman}
      - roll: 63-66
        title: Orc War Boss, 3 Black Orc Bosses, 3 Trolls
        monsters:
          - {monster: orc-war-boss}
          - {monster: black-orc-boss, count: 3}
          - {monster: troll, count: 3}

  - id: greenskin-monsters-7-8
    title: Orcs and Goblins, Battle-level 7-8
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-14
        title: Giant
        monsters: [{monster: giant}]
      - roll: 15-22
        title: Wyvern, 2D6 Black Orc Champions (swords or bows)
        monsters: [{monster: wyvern}]
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 2D6}]
            else: [{spawn: black-orc-champion, count: 2D6}]
      - roll: 23-26
        title: Orc Shaman Champion, 2D6 Black Orc Champions (swords or bows) on guard, Black Orc Big Boss, Orc War Boss
        monsters:
          - {monster: black-orc-big-boss}
          - {monster: orc-war-boss}
        do:
          - {spawn: orc-shaman-champion, as: leaders}
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 2D6, as: escort}, {call: post-bodyguards}]
            else: [{spawn: black-orc-champion, count: 2D6, as: escort}, {call: post-bodyguards}]
      - roll: 31-34
        title: 2 Giants, 3 Stone Trolls
        monsters:
          - {monster: giant, count: 2}
          - {monster: stone-troll, count: 3}
      - roll: 35-42
        title: 3 Trolls, 3 Stone Trolls, 2 Orc War Bosses
        monsters:
          - {monster: troll, count: 3}
          - {monster: stone-troll, count: 3}
          - {monster: orc-war-boss, count: 2}
      - roll: 43-46
        title: Orc Shaman Lord, 1D3 Orc War Bosses, 1D6 Black Orc Bosses
        monsters:
          - {monster: orc-shaman-lord}
          - {monster: orc-war-boss, count: 1D3}
          - {monster: black-orc-boss, count: 1D6}
      - roll: 51-54
        title: Giant, Orc Shaman Champion, 1D3+1 Black Orc Big Bosses, 2D6 Black Orc Champions (swords or bows)
        monsters:
          - {monster: giant}
          - {monster: orc-shaman-champion}
          - {monster: black-orc-big-boss, count: 1D3+1}
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 2D6}]
            else: [{spawn: black-orc-champion, count: 2D6}]
      - roll: 55-62
        title: Orc Shaman Lord, Orc Shaman Champion, 2D6 Black Orc Champions (swords or bows) on guard, Black Orc Big Boss, Orc War Boss
        monsters:
          - {monster: orc-shaman-champion}
          - {monster: black-orc-big-boss}
          - {monster: orc-war-boss}
        do:
          - {spawn: orc-shaman-lord, as: leaders}
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 2D6, as: escort}, {call: post-bodyguards}]
            else: [{spawn: black-orc-champion, count: 2D6, as: escort}, {call: post-bodyguards}]
      - roll: 63-66
        title: 2 Wyverns, Orc War Boss, 1D6 Orc Big Bosses
        monsters:
          - {monster: wyvern, count: 2}
          - {monster: orc-war-boss}
          - {monster: orc-big-boss, count: 1D6}

  - id: greenskin-monsters-9-10
    title: Orcs and Goblins, Battle-level 9-10
    tags: [minor]
    dice: D66
    rows:
      - roll: 11-16
        title: 3 Giants, 1D3+1 Stone Trolls
        monsters:
          - {monster: giant, count: 3}
          - {monster: stone-troll, count: 1D3+1}
      - roll: 21-26
        title: 1D6+2 Black Orc Big Bosses, Orc War Boss, Orc Shaman Champion, 6 Black Orc Champions (swords or bows)
        monsters:
          - {monster: black-orc-big-boss, count: 1D6+2}
          - {monster: orc-war-boss}
          - {monster: orc-shaman-champion}
        do:
          - if: D6 <= 3
            then: [{spawn: black-orc-champion-archer, count: 6}]
            else: [{spawn: black-orc-champion, count: 6}]
      - roll: 31-36
        title: 2 Orc Shaman Lords, 1D6 Orc Big Bosses
        monsters:
          - {monster: orc-shaman-lord, count: 2}
          - {monster: orc-big-boss, count: 1D6}
      - roll: 41-46
        title: Giant, Wyvern, 2 Orc War Bosses, 2 Orc Shaman Champions
        monsters:
          - {monster: giant}
          - {monster: wyvern}
          - {monster: orc-war-boss, count: 2}
          - {monster: orc-shaman-champion, count: 2}
      - roll: 51-56
        title: Orc Shaman Lord, 6 Black Orc Bosses on guard, 3 Orc War Bosses
        monsters: [{monster: orc-war-boss, count: 3}]
        do:
          - {spawn: orc-shaman-lord, as: leaders}
          - {spawn: black-orc-boss, count: 6, as: escort}
          - {call: post-bodyguards}
      - roll: 61-66
        title: 2 Wyverns, Orc Shaman Lord, 1D3+1 Black Orc Big Bosses
        monsters:
          - {monster: wyvern, count: 2}
          - {monster: orc-shaman-lord}
          - {monster: black-orc-big-boss, count: 1D3+1}

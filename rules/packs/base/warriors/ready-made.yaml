ready_warriors:
  - id: hroth
    title: Hroth
    warrior_kind: barbarian
    gains:
      1: [provisions]
      2: [battle-rage, shield, bandages]
      3: [ignore-wounds, blade-of-slicing]
      4: [helmet-of-farseeing, potion-of-healing]
      5: [shield-wall, enchanted-shield]
      6: [rending-sword, healing-potion]
      7: [battle-blades, armour-of-dargan]
      8: [bracelet-of-ashain]
      9: [duckback, protection-ring]
      10: [grapple, healing-potion]

  - id: durgrim
    title: Durgrim
    warrior_kind: dwarf
    gains:
      1: [provisions]
      2: [endure, open-helmet, bandages]
      3: [killing-blow, light-armour]
      4: [ogre-slayer, shield]
      5: [deathsong, warhelm, potion-of-healing]
      6: [heavy-armour, healing-potion]
      7: [grudgelord, gromril-blade, protection-ring]
      8: [plate-armour]
      9: [enraged, bracelet-of-ashain]
      10: [mighty-blow, dawnstone]

  - id: saelith
    title: Saelith
    pronouns: she
    warrior_kind: elf
    gains:
      1: [provisions]
      2: [doomstrike, shield, bandages]
      3: [light-armour, undead-bane]
      4: [herblore, open-helmet]
      5: [surefire-bow, warhelm]
      6: [parry, blade-of-leaping-bronze]
      7: [enchanted-shield, dawnstone]
      8: [evade, heavy-armour]
      9: [power-shot, blade-of-leaping-gold]
      10: [rapid-fire, protection-ring]

  - id: maelor
    title: Maelor
    warrior_kind: wizard
    tags: [essential]
    gains:
      1: [lightning-bolt, levitate, heal-wounds, provisions]
      2: [healing-hands, dispel-magic, bandages]
      3: [fireball, iron-skin, protection-ring]
      4: [resurrection, cure-small-wounds, potion-of-healing]
      5: [shield-spell, freeze, sword-of-stone]
      6: [spear-of-light, glory, blessed-gem]
      7: [heartbeat, invulnerability, helm-of-alcadizzar, brooch-of-power]
      8: [windblast, chain-lightning, wand-of-diabolum]
      9: [tissue-of-life, radiance-of-ptolos, bracelet-of-ashain]
      10: [firestorm, time-freeze, healing-potion]

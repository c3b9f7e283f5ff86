# A monster's first tag is its race, within which tailoring swaps it. Then come the factions that field it.
monsters:
  - id: beastman
    title: Beastman
    plural: Beastmen
    origin: community
    tags: [beastman, chaos]
    picture: portraits/beastman.webp
    profile: {wounds: 6, movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 3, toughness: 4, initiative: 3, attacks: 1, damage_dice: 1}
    gold: 100
    has: [thrown-spear 3]

  - id: beastman-champion
    title: Beastman Champion
    origin: community
    tags: [beastman, chaos]
    picture: portraits/beastman-champion.webp
    profile: {wounds: 30, movement: 4, weapon_skill: 5, ballistic_skill: 3, strength: 4, toughness: 4, initiative: 4, attacks: 2, damage_dice: 1}
    gold: 610
    has: [heavy-blow 5, enchanted-weapon, thrown-spear 8]

  - id: beastman-hero
    title: Beastman Hero
    plural: Beastman Heroes
    origin: community
    tags: [beastman, chaos]
    picture: portraits/beastman-champion.webp
    profile: {wounds: 34, movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, toughness: 5, initiative: 5, attacks: 3, armour: 2, damage_dice: 2}
    gold: 1300
    has: [enchanted-items 1, enchanted-weapon, thrown-spear 9]

  - id: beastman-lord
    title: Beastman Lord
    origin: community
    tags: [beastman, chaos]
    picture: portraits/beastman-champion.webp
    profile: {wounds: 47, movement: 4, weapon_skill: 7, ballistic_skill: 1, strength: 4, toughness: 5, initiative: 5, attacks: 3, armour: 2, damage_dice: 3}
    gold: 1300
    has: [enchanted-armour, enchanted-items 2, enchanted-weapon, thrown-spear 10]

  - id: beastman-shaman
    title: Beastman Shaman
    origin: community
    tags: [beastman, chaos, caster]
    picture: portraits/beastman-shaman.webp
    profile: {wounds: 26, movement: 4, weapon_skill: 4, ballistic_skill: 5, strength: 3, toughness: 5, initiative: 4, attacks: 1, damage_dice: 1, stands_off: 1}
    gold: 680
    has: [enchanted-weapon, beastman-magic 1]

  - id: beastman-shaman-champion
    title: Beastman Shaman Champion
    origin: community
    tags: [beastman, chaos, caster]
    picture: portraits/beastman-shaman.webp
    profile: {wounds: 34, movement: 4, weapon_skill: 4, ballistic_skill: 4, strength: 4, toughness: 5, initiative: 4, attacks: 1, damage_dice: 2, stands_off: 1}
    gold: 1340
    has: [enchanted-items 1, enchanted-weapon, beastman-magic 2]

  - id: chaos-warrior
    title: Chaos Warrior
    origin: community
    tags: [chaos-warrior, chaos]
    picture: portraits/chaos-warrior.webp
    profile: {wounds: 12, movement: 4, weapon_skill: 6, ballistic_skill: 1, strength: 4, toughness: 4, initiative: 6, attacks: 2, armour: 2, damage_dice: 1}
    gold: 240

  - id: chaos-champion
    title: Chaos Champion
    origin: community
    tags: [chaos-warrior, chaos]
    picture: portraits/chaos-warrior.webp
    profile: {wounds: 15, movement: 4, weapon_skill: 7, ballistic_skill: 1, strength: 5, toughness: 4, initiative: 7, attacks: 3, armour: 2, damage_dice: 1}
    gold: 910
    has: [enchanted-armour, enchanted-weapon]

  - id: chaos-hero
    title: Chaos Hero
    plural: Chaos Heroes
    origin: community
    tags: [chaos-warrior, chaos]
    picture: portraits/chaos-lord.webp
    profile: {wounds: 30, movement: 4, weapon_skill: 8, ballistic_skill: 1, strength: 5, toughness: 5, initiative: 8, attacks: 4, armour: 6, damage_dice: 3}
    gold: 1930
    has: [enchanted-armour, enchanted-items 2, enchanted-weapon]

  - id: chaos-lord
    title: Chaos Lord
    origin: community
    tags: [chaos-warrior, chaos]
    picture: portraits/chaos-lord.webp
    profile: {wounds: 35, movement: 4, weapon_skill: 9, ballistic_skill: 1, strength: 5, toughness: 5, initiative: 9, attacks: 5, armour: 6, damage_dice: 4}
    gold: 3050
    has: [enchanted-armour, enchanted-items 3, enchanted-weapon]

  - id: chaos-sorcerer
    title: Chaos Sorcerer
    origin: community
    tags: [chaos-warrior, chaos, caster]
    picture: portraits/chaos-sorcerer.webp
    profile: {wounds: 15, movement: 4, weapon_skill: 6, ballistic_skill: 1, strength: 4, toughness: 5, initiative: 6, attacks: 2, armour: 1, damage_dice: 1, stands_off: 1}
    gold: 840
    has:
      [magic-resistance 4, enchanted-armour, enchanted-items 1, enchanted-weapon, monster-parry 5, chaos-magic 1]
    modifiers: {to_be_hit: -missile}

  - id: master-chaos-sorcerer
    title: Master Chaos Sorcerer
    origin: community
    tags: [chaos-warrior, chaos, caster]
    picture: portraits/chaos-sorcerer.webp
    profile: {wounds: 31, movement: 4, weapon_skill: 6, ballistic_skill: 1, strength: 5, toughness: 5, initiative: 8, attacks: 3, armour: 1, damage_dice: 4, stands_off: 1}
    gold: 2400
    has:
      [magic-dispel 4, magic-resistance 4, enchanted-armour, enchanted-items 3, enchanted-weapon,
       monster-parry 5, chaos-magic 3]
    modifiers: {to_be_hit: -missile}

  - id: chaos-hound
    title: Chaos Hound
    origin: community
    tags: [hound, chaos, dark-elf, beast]
    picture: portraits/chaos-hound.webp
    profile: {wounds: 8, movement: 6, weapon_skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 2, armour: 2, damage_dice: 1}
    gold: 160
    has: [ambush 5, gang-up]
    modifiers:
      # Gang Up takes away only one of its two Attacks.
      attacks: if(self.opponent and self != first(self.opponent.engaged where it has 'gang-up'), -1, 0)

  - id: bloodletter
    title: Bloodletter of Khorne
    plural: Bloodletters of Khorne
    origin: community
    tags: [daemon, khorne, chaos]
    picture: portraits/bloodletter.webp
    profile: {wounds: 7, movement: 4, weapon_skill: 5, ballistic_skill: 2, strength: 4, toughness: 3, initiative: 6, attacks: 2, damage_dice: 1}
    gold: 200
    has: [hellblade, daemonic 1, fear 5]

  - id: juggernaut
    title: Juggernaut of Khorne
    plural: Juggernauts of Khorne
    origin: community
    tags: [daemon, khorne, chaos]
    picture: portraits/juggernaut.webp
    profile: {wounds: 35, movement: 7, weapon_skill: 3, strength: 5, toughness: 5, initiative: 2, attacks: 2, armour: 2, damage_dice: 2}
    gold: 700
    has: [daemonic 1, fear 7, magic-resistance 5, never-pinned]

  - id: bloodthirster
    title: Bloodthirster
    origin: community
    tags: [daemon, khorne, chaos]
    picture: portraits/bloodthirster.webp
    profile: {wounds: 125, movement: 6, weapon_skill: 10, ballistic_skill: 1, strength: 8, toughness: 7, initiative: 8, attacks: 10, damage_dice: 8}
    gold: 8000
    has:
      [axe-of-khorne, daemon-whip, drain-power, fly, greater-daemon, terror 14, ignore-blows 3, ignore-pain 12,
       large-monster 10, magic-drain 5]

  - id: daemonette
    title: Daemonette of Slaanesh
    plural: Daemonettes of Slaanesh
    origin: community
    tags: [daemon, slaanesh, chaos]
    picture: portraits/daemonette.webp
    profile: {wounds: 15, movement: 4, weapon_skill: 6, ballistic_skill: 2, strength: 4, toughness: 3, initiative: 6, attacks: 3, damage_dice: 1}
    gold: 300
    has: [ambush 5, daemonic 1, fear 6, magic-resistance 6]

  - id: fiend
    title: Fiend of Slaanesh
    plural: Fiends of Slaanesh
    origin: community
    tags: [daemon, slaanesh, chaos]
    picture: portraits/fiend.webp
    profile: {wounds: 8, movement: 6, weapon_skill: 3, strength: 3, toughness: 3, initiative: 3, attacks: 3, damage_dice: 1}
    gold: 250
    has: [aura-of-slaanesh, daemonic 1, fear 6]

  - id: keeper-of-secrets
    title: Keeper of Secrets
    plural: Keepers of Secrets
    origin: community
    tags: [daemon, slaanesh, chaos, caster]
    picture: portraits/keeper-of-secrets.webp
    profile: {wounds: 84, movement: 6, weapon_skill: 9, ballistic_skill: 1, strength: 7, toughness: 7, initiative: 7, attacks: 6, armour: 4, damage_dice: 6}
    gold: 5500
    has:
      [sudden-ambush 2, aura-of-slaanesh, greater-daemon, terror 13, ignore-blows 5, ignore-pain 7,
       large-monster 9, daemon-magic 4, magic-dispel 4, magic-resistance 4, never-pinned]

  - id: plaguebearer
    title: Plaguebearer of Nurgle
    plural: Plaguebearers of Nurgle
    origin: community
    tags: [daemon, nurgle, chaos]
    picture: portraits/plaguebearer.webp
    profile: {wounds: 9, movement: 4, weapon_skill: 5, ballistic_skill: 2, strength: 4, toughness: 3, initiative: 6, attacks: 2, damage_dice: 1}
    gold: 200
    has: [daemonic 1, fear 5, plague]

  - id: beast-of-nurgle
    title: Beast of Nurgle
    plural: Beasts of Nurgle
    origin: community
    tags: [daemon, nurgle, chaos]
    picture: portraits/beast-of-nurgle.webp
    profile: {wounds: 25, movement: 3, weapon_skill: 3, strength: 3, toughness: 5, initiative: 3, attacks: 1, damage_dice: 2}
    gold: 750
    has: [daemonic 1, paralysis, plague, slime-trail, writhing-tentacles]

  - id: nurgling
    title: Nurgling
    origin: community
    tags: [daemon, nurgle, chaos]
    picture: portraits/nurgling.webp
    profile: {wounds: 2, movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 3, initiative: 4, attacks: 2, damage_dice: 1}
    gold: 50
    has: [ambush 1, daemonic 1, fear 4, gang-up, plague]
    modifiers:
      # Gang Up takes away only one of its two Attacks.
      attacks: if(self.opponent and self != first(self.opponent.engaged where it has 'gang-up'), -1, 0)

  - id: great-unclean-one
    title: Great Unclean One
    origin: community
    tags: [daemon, nurgle, chaos, caster]
    picture: portraits/great-unclean-one.webp
    profile: {wounds: 100, movement: 4, weapon_skill: 7, ballistic_skill: 1, strength: 7, toughness: 8, initiative: 4, attacks: 7, armour: 4, damage_dice: 6}
    gold: 5500
    has:
      [sudden-ambush 5, greater-daemon, terror 13, ignore-blows 5, ignore-pain 10, large-monster 9,
       magic-dispel 4, magic-resistance 4, plague, stream-of-corruption, daemon-magic 4]

  - id: flamer
    title: Flamer of Tzeentch
    plural: Flamers of Tzeentch
    origin: community
    tags: [daemon, tzeentch, chaos]
    picture: portraits/flamer.webp
    profile: {wounds: 17, movement: 9, weapon_skill: 3, ballistic_skill: 2, strength: 5, toughness: 4, initiative: 4}
    gold: 300
    has: [sudden-ambush 5, daemonic 1, fear 7, pink-fire, magic-resistance 6]

  - id: pink-horror
    title: Pink Horror of Tzeentch
    plural: Pink Horrors of Tzeentch
    origin: community
    tags: [daemon, tzeentch, chaos]
    picture: portraits/pink-horror.webp
    profile: {wounds: 8, movement: 4, weapon_skill: 5, ballistic_skill: 2, strength: 4, toughness: 3, initiative: 6, attacks: 2, damage_dice: 1}
    gold: 200
    has: [daemonic 1, fear 6, magic-resistance 6, splits-in-two]

  - id: blue-horror
    title: Blue Horror of Tzeentch
    plural: Blue Horrors of Tzeentch
    origin: community
    tags: [daemon, tzeentch, chaos]
    picture: portraits/blue-horror.webp
    profile: {wounds: 4, movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 3, initiative: 7, attacks: 1, damage_dice: 1}
    gold: 100
    has: [daemonic 1, fear 4, magic-resistance 6]

  - id: lord-of-change
    title: Lord of Change
    plural: Lords of Change
    origin: community
    tags: [daemon, tzeentch, chaos, caster]
    picture: portraits/lord-of-change.webp
    profile: {wounds: 75, movement: 8, weapon_skill: 9, ballistic_skill: 1, strength: 7, toughness: 7, initiative: 10, attacks: 6, armour: 4, damage_dice: 6}
    gold: 5000
    has:
      [magic-ambush, greater-daemon, terror 13, fly, ignore-blows 5, ignore-pain 7, large-monster 9,
       magic-source, enchanted-items 3, magic-dispel 4, power-of-tzeentch, daemon-magic 5]

procedures:
  - id: greet-a-trader
    title: A trader sizes up a Warrior
    origin: community
    do:
      - {set: trader_prices, to: settlement_prices}
      - if: has_reputation
        then:
          - {let: {welcome: D6}, by: actor, label: Your name has gone before you}
          - if: welcome <= 2
            then:
              - say: The shutters come down as you cross the street.
              - {set: trader_prices, to: 0}
            else:
              - say: The trader goes pale, and remembers that everything is half price.
              - {set: trader_prices, to: settlement_prices / 2}

  - id: general-store
    title: The general store
    origin: community
    do:
      - shop: The general store
        stock_dice: (settlement_size)D6
        price_percent: trader_prices
        wares:
          - {item: rope, stock: 5}
          - {item: bandages, stock: 7, quantity: 1D6}
          - {item: provisions, stock: 5, quantity: 1D6}
          - {item: cask-of-beer, stock: 5, quantity: 1D6}
          - {item: door-spikes, stock: 7, quantity: 1D6}
          - {item: trance-stone, stock: 7}
          - {item: fine-robes, stock: 6}
          - {item: stout-boots, stock: 4}

  - id: weaponsmith
    title: The weaponsmith
    origin: community
    do:
      - shop: The weaponsmith
        stock_dice: (settlement_size)D6
        price_percent: trader_prices
        wares:
          - {item: knife, stock: 2}
          - {item: dagger, stock: 4}
          - {item: sword, stock: 5}
          - {item: axe, stock: 4}
          - {item: longsword, stock: 7}
          - {item: broadsword, stock: 7}
          - {item: great-sword, stock: 8}
          - {item: battle-axe, stock: 8}
          - {item: throwing-axe, stock: 7}
          - {item: spear, stock: 8}
          - {item: mace, stock: 7}
          - {item: warhammer, stock: 10}
          - {item: flail, stock: 9}
          - {item: halberd, stock: 7}
          - {item: throwing-stars, stock: 6}
          - {item: knuckle-duster, stock: 8}

  - id: armourer
    title: The armourer
    origin: community
    do:
      - shop: The armourer
        stock_dice: (settlement_size)D6
        price_percent: trader_prices
        wares:
          - {item: leather-armour, stock: 5}
          - {item: furs, stock: 4}
          - {item: chainmail, stock: 5}
          - {item: light-armour, stock: 7}
          - {item: heavy-armour, stock: 8}
          - {item: plate-armour, stock: 10}
          - {item: shield, stock: 4}
          - {item: great-shield, stock: 9}
          - {item: leather-helm, stock: 4}
          - {item: open-helmet, stock: 7}
          - {item: warhelm, stock: 9}

  - id: fletcher
    title: The fletcher
    origin: community
    do:
      - shop: The fletcher
        stock_dice: (settlement_size)D6
        price_percent: trader_prices
        wares:
          - {item: short-bow, stock: 5}
          - {item: longbow, stock: 8}
          - {item: crossbow, stock: 9}
          - {item: pistol-crossbow, stock: 10}
          - {item: arrows, stock: 3}
          - {item: quarrels, stock: 3}
          - {item: fire-arrows, stock: 8}

  - id: gunsmith
    title: The gunsmith
    origin: community
    do:
      - shop: The gunsmith
        stock_dice: (settlement_size)D6
        price_percent: trader_prices
        wares:
          - {item: brace-of-pistols, stock: 10}
          - {item: musket, stock: 11}
          - {item: lead-shot, stock: 4}
          - {item: gunpowder, stock: 4}

  - id: stables
    title: The stables
    origin: community
    do:
      - shop: The stables
        stock_dice: (settlement_size)D6
        price_percent: trader_prices
        wares:
          - {item: mule, stock: 6}
          - {item: horse, stock: 8}
          - {item: warhorse, stock: 10}
          - {item: cart, stock: 7}

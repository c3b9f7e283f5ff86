# `journey-to-a-settlement` reads the tags `mule`, `horse` and `cart`.
items:
  - id: mule
    title: Mule
    origin: community
    tags: [equipment, animal, mule]
    worth: 200
    sells_for: 100
    text: Has opinions. A journey to a Settlement is a week shorter if nobody has to walk.

  - id: horse
    title: Horse
    origin: community
    tags: [equipment, animal, horse]
    users: [barbarian, elf, wizard]
    worth: 500
    sells_for: 200
    text: A journey to a Settlement is two weeks shorter if all have horses, or one if nobody has to walk.

  - id: warhorse
    title: Warhorse
    origin: community
    tags: [equipment, animal, horse]
    users: [barbarian, elf]
    worth: 1000
    sells_for: 400
    text: As fast as a horse, and it bites. Its rider adds 1 to the roll against an ambush or brigands on the road.

  - id: cart
    title: Cart
    origin: community
    tags: [equipment, animal, cart]
    worth: 300
    sells_for: 100
    text: Seats four behind a mule or a horse. A journey to a Settlement is a week shorter if nobody has to walk.

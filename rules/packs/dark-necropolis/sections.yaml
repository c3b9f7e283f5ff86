# Objective rooms that have more than one height.
sections:
  - id: plinth-room-section
    title: Objective room with a dais
    origin: community
    squares: ["#oo#", "####", "####", "####", "####", "####", "####", "#oo#"]
    heights: ["1331", "1331", "1111", "0000", "0000", "0000", "0000", "0000"]

  - id: pit-room-section
    title: Objective room with a pit
    origin: community
    squares: ["#oo#", "####", "####", "####", "####", "####", "####", "#oo#"]
    heights: ["5555", "0000", "0000", "0000", "0000", "0000", "3333", "3333"]

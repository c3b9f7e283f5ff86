handouts:
  - id: coin-picture
    title: The black coin
    public_title: A black coin
    adventure: dark-necropolis
    number: A
    style: coin
    text: Black as soot, and colder than it should be.
    gm_notes: The Dread King’s own coinage. The same face is on the standing stones and the vault door.

  - id: circle-picture
    title: The stone circle
    public_title: A sketch of the stone circle
    adventure: dark-necropolis
    number: B
    style: sketch
    sketch_of: marshes-of-madness
    text: |-
      The circle in the marsh, from above.
      The dotted rings are where stones have fallen.
    gm_notes: Counted clockwise from the great stone as A, the fallen ones are the letters of Khemri.

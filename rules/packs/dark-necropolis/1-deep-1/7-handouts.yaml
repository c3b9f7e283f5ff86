handouts:
  - id: handout-diary
    title: The diary of Pkharazar d’Var
    public_title: An ancient diary
    adventure: dark-necropolis
    number: 1
    origin: book
    style: diary
    gm_notes: >-
      From the alcove, after a magic user has studied it. D’Var was a Necromancer who came this way
      long ago, and much of the scroll is black magic from the Grimoire Necris. The marginal notes
      are Laranscheld’s.
    text: |-
      The ninetieth day.
      Nothing. Again nothing. This heap of stones is laughing at me.

      The hundred and fourth.
      I have found the Temple of the Sun, and may not set foot in it. Alcadizzar’s priests, rot them, knew their trade: the door is warded against all of my calling.

      The hundred and thirtieth.
      Where have they put the King? He is walled up somewhere in this place. I feel him as one feels a bad tooth. I shall dig until I have him, and he shall walk.

      Pkharazar d’Var

      > Amateur. He had the Grimoire, too.

  - id: handout-notebook
    title: Laranscheld’s notes
    public_title: A page of notes
    adventure: dark-necropolis
    number: 2
    origin: book
    style: notes
    gm_notes: >-
      The second scroll from the alcove, in the same hand as the diary’s margins. The “heart” is the
      black jewel. “Stonebeard” is his name for the Thundrumm clan.
    text: |-
      Grimoire ✓ Says “Dead Lands”.
      Sylvania ✗ Under Middenheim ✗ Mousillon ✗ Praag ✗
      Land of the Dead ✓ WHERE in it?

      A coin? Shamed Dwarfs? An axe?
      Karaz-a-Karak ✗ Karak Kadrin ✗
      Barak Varr ✓ Stonebeard clan, in their Grudge book. Ha!
      Axe gone to Karaz-a-Karak. Out of reach, damn them.

      Marshes of Madness. Stone circle. KHEMRI! And that is His own dear face on the coin.

      D’Var failed. Temple still shut.
      The Dread King stirs, but must have His heart.
      Dragon waking too. Dangerous?

      Followed, I think. Let the busybodies come. Sacrifices nearly done, corpses to spare, my little ones rising. Have found B’Nakkar, a Tomb King. He will make a fine servant.

  - id: handout-scrawl
    title: The scholar’s scrawl
    public_title: A prisoner’s translation
    adventure: dark-necropolis
    number: 3
    origin: book
    style: scrawl
    gm_notes: From the scholar in the cell. The “steed” is the dragon on Deep Two.
    text: |-
      North wall, as best I can:

      The hour (age? for ever?) comes (ends?). On his throne (cart??) the Dread King (master?) wakes (thaws?).

      Then slaughter, or blood, or both.

      Many living gifts (offerings? oh dear) to raise him up. “Blood and souls”: certain of this, the nomads by the Gulf of Medes say it almost the same. The dead walk (return?).

      The rest is scraps. Pyramid. Ring of stones. Power. Nagash. Death, endlessly.

      One sign I cannot settle: black jewel? Heart of blackness? Precious night?

      And over and over, a dread (burning?) steed.

      The light is going. I can do no more.

      Rudolph Seville

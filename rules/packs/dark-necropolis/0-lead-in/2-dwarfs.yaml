locations:
  - id: barak-varr
    title: Barak Varr
    public_title: the Dwarf port of Barak Varr
    deep: lead-in
    number: 4
    origin: book
    tags: [market]
    read_aloud: >-
      The sea runs straight into the cliff, and ironclads ride at anchor under a sky of stone. Far
      above the quays, behind three locked doors, the Thundrumm clan keeps the Dragonback Book of
      Grudges. Its custodian looks you over as though deciding which page you belong on.
    gm_notes: >-
      The Book gives the name **Grimdrang Thundrumm**, without which there is no axe. A Dwarf in the
      party may see it free; others pay, and the price is yours to set. “Gerard Laramere” was
      Laranscheld, who tore out the pages and clouded everyone’s memory.
    no_return: >-
      The road south to the Marshes runs one way. If they take it without Grimdrang’s Axe, they face
      the King without it.
    icon: anchor
    floor: granite
    props:
      - {icon: anchor, x: 4.5, y: 0.5, colour: grey}
      - {icon: torch, x: 0.1, y: 7, size: 0.6, colour: orange, light: 2.2}
      - {icon: torch, x: 0.1, y: 2, size: 0.6, colour: orange, light: 2.2}
    exits:
      - {to: karaz-a-karak, label: Up the Silver Road to Karaz-a-Karak}
      - to: marshes-of-madness
        label: South to the Marshes of Madness
        warn_if: not (axe_won or party has 'grimdrangs-axe')
        warning: They do not have Grimdrang’s Axe, and from the Marshes the only road is to Khemri.
    options:
      - id: read-grudges
        label: Ask to see the Book of Grudges
        hint: For goodwill or gold. The bearer’s name, the Marshes and seven old names
        if: not knows_names
        explanation: >-
          You set the custodian’s price: nothing if the party has a Dwarf, 400 gold, or any other
          sum or payment in kind. The Warriors share the cost. He may also refuse for today. The
          Book tells them this:


          - An axe from the Dragonback forges went to Karaz-a-Karak when Ekrund fell in shame. Its
          true bearer was **Grimdrang Thundrumm**.

          - The shame began at a ring of stones in the **Marshes of Madness**.

          - The pages that say where the Dread King lies have been torn out.

          - Seven ancient grudges can be read: Nagash, Quatar, Numas, Khemri, Van Damneg, Settra and
          Arkhan.
        do:
          - ask: What does the custodian want?
            id: custodians-price
            choices:
              - label: Nothing, from a fellow Dwarf
                if: here is 'dwarf'
                do: [{call: read-the-book-of-grudges}]
              - label: 400 gold
                if: sum(here.gold) >= 400
                do: [{let: {fee: 400}}, {call: pay-the-dwarfs}, {call: read-the-book-of-grudges}]
              - label: Another sum, or payment in kind
                do:
                  - ask: How much gold changes hands?
                    most: sum(here.gold)
                    as: fee
                    do: [{call: pay-the-dwarfs}, {call: read-the-book-of-grudges}]
              - label: He will not show it today
                do: [{say: "“The Book is resting,” says the custodian, and eyes your purses."}]
      - id: ply-custodian
        label: Stand the custodian a drink
        hint: 20 gold, or what they have. He tells of the pilgrim “Gerard Laramere”
        if: not knows_laramere
        explanation: >-
          It costs the party 20 gold. By the third tankard he recalls an earlier reader: Gerard
          Laramere, a hooded pilgrim with a black book and dull-eyed followers, who paid well.
          Oddly, no Dwarf remembers his face, or when he came or went.
        do:
          - let: {fee: 20}
          - call: pay-the-dwarfs
          - set: knows_laramere
          - say: >-
              The third tankard does it. “You’re not the first. There was a pilgrim, Gerard
              Laramere. Hood up, black book under his arm, and a string of followers with eyes like
              boiled fish. His gold was good.” He frowns. “Odd thing. None of us can recall his
              face, or the day he came, or the day he went.”
          - journal: The custodian at Barak Varr
            id: custodian
            under: people
            icon: dwarf-face
            text: He keeps the Thundrumm clan’s Book of Grudges, and talks after the third tankard.
          - journal: Gerard Laramere
            id: laramere
            text: >-
              A hooded pilgrim of that name was at Barak Varr before us, with a black book and a
              string of blank-eyed followers. No Dwarf can recall his face, or when he came or went.
          - recap: >-
              Three tankards bought you word of Gerard Laramere, a hooded pilgrim with a black book,
              whose face nobody at Barak Varr could remember.
      - id: ask-port-about-names
        label: Ask about the seven names
        hint: Nobody here knows them
        if: knows_names and not names_explained
        once_per: adventure
        do:
          - say: >-
              The names go round the hall and come back unclaimed. “Before our time. They have
              longer memories at Karaz-a-Karak.”
          - journal: Seven old grudges
            id: seven-names
            text: >-
              Nagash, Quatar, Numas, Khemri, Van Damneg, Settra, Arkhan. Nobody at Barak Varr knows
              them, but memories are longer at Karaz-a-Karak.

  - id: karaz-a-karak
    title: Karaz-a-Karak
    public_title: the gates of Karaz-a-Karak
    deep: lead-in
    number: 5
    origin: book
    tags: [market]
    read_aloud: >-
      You see the gates a full day before you reach them. They are taller than any tower in Altdorf,
      and they are shut. A wicket opens at the height of your belt, and a voice like a millstone
      asks what business you think you have with the king.
    gm_notes: >-
      For **the axe** they need good manners and the name **Grimdrang**, from Barak Varr. The app
      hears the name if a player says it. The price is yours to set, and a Dwarf may be lent it for
      nothing. The hooded visitor was Laranscheld, with Luthor.
    no_return: >-
      The axe is here and nowhere else, and there is no coming back from the Marshes. Rudeness to
      the king doubles his price for good.
    solved_if: axe_won
    hints:
      - The doorwarden keeps asking whose axe they mean.
      - Dwarfs write everything down, above all what they are ashamed of.
      - The name is in the Book of Grudges at Barak Varr.
    looks:
      - if: axe_won
        read_aloud: >-
          The wicket opens before you knock. The guards look at the axe, then at you, and one of
          them very nearly nods.
        gm_notes: They have the axe. The hooded visitor was Laranscheld, with Luthor.
    icon: dwarf-helmet
    floor: granite
    props:
      - {icon: closed-doors, x: 2.5, y: 0.5, size: 0.95, colour: yellow}
      - {icon: fire-bowl, x: 0.5, y: 0.5, size: 0.75, colour: orange, light: 2.5}
      - {icon: fire-bowl, x: 4.5, y: 0.5, size: 0.75, colour: orange, light: 2.5}
    exits:
      - {to: barak-varr, label: Down the Silver Road to Barak Varr}
      - to: marshes-of-madness
        label: South to the Marshes of Madness
        warn_if: not (axe_won or party has 'grimdrangs-axe')
        warning: They do not have Grimdrang’s Axe, and from the Marshes the only road is to Khemri.
    rules:
      - id: name-is-spoken
        when: spoken
        if: "'grimdrang' in said and not axe_won"
        explanation: >-
          If a player says “Grimdrang” before they have the axe, they are led to the king at once.
          Run the audience as in “Ask for the axe”.
        do:
          - set: knows_bearer
          - call: audience-with-the-king
    options:
      - id: ask-for-axe
        label: Ask for the axe
        hint: "{if(knows_bearer, 'They know the name, so the king will hear them', 'Without the bearer’s name they are sent to Barak Varr')}"
        if: not axe_won
        explanation: >-
          If they cannot name its true bearer, the doorkeeper sends them to read the Book of Grudges
          at Barak Varr. If they name **Grimdrang Thundrumm**, the king sees them, and you judge
          their manners.


          - **Courteous:** he gives up the axe for 1,000 gold, shared among them, or for whatever
          you think fair. He may lend it to a Dwarf for nothing.

          - **Rude:** he writes down their names and has them shown out. They may try again, but the
          price is then 2,000 gold and there is no free loan.


          One Warrior takes Grimdrang’s Axe. In its haft is an empty steel claw. The king says that
          it was meant for a jewel of great power, but Grimdrang never told which.
        do:
          - if: knows_bearer
            then:
              - call: audience-with-the-king
            else:
              - say: >-
                  “We have a great many axes. Whose? If you cannot name its true bearer, go and read
                  the Dragonback Book of Grudges at Barak Varr.” The wicket shuts.
              - journal: Read the Book of Grudges
                id: read-the-grudges
                under: aims
                text: >-
                  We were turned away at Karaz-a-Karak until we can name the axe’s true bearer. The
                  name is in the Dragonback Book of Grudges, at Barak Varr.
              - recap: >-
                  The wicket of Karaz-a-Karak was shut in your faces, because you could not name the
                  axe’s true bearer.
      - id: recite-names
        label: Recite the seven names
        hint: The loremasters are appalled, and explain each one
        if: knows_names and not names_explained
        do:
          - set: names_explained
          - say: >-
              The loremaster goes grey, and has the doors shut before he answers. “Quatar, Numas and
              Khemri were citadels, long ago. Nagash is the evil lord of all the Undead. Settra is a
              Tomb King, a lord in grave-wrappings, and Arkhan the Black is a Liche Lord. So is Van
              Damneg, if the legends are true. They call him the Dread King.”
          - journal: The seven names explained
            id: seven-names
            text: >-
              Quatar, Numas and Khemri were citadels. Nagash is lord of all the Undead, Settra is a
              Tomb King, and Arkhan the Black is a Liche Lord. Legend says that Van Damneg is
              another, called the Dread King.
          - recap: >-
              A loremaster of Karaz-a-Karak went grey at your seven names, and told you behind shut
              doors that Van Damneg was the Dread King.
      - id: ask-about-visitors
        label: Ask who else has called
        hint: A hooded man and a hunchback, bound for the Marshes
        once_per: adventure
        do:
          - set: knows_marshes
          - say: >-
              “A hooded manling with a big book and a nasty hunchback, asking what you ask. We told
              him nothing. He called us names, swore he would blast us, and promised to come back
              with his Lord. So the king sent him down the mountain bare as an egg, hands tied, with
              an apple in his mouth.” The guard stops smiling. “He was overheard to speak of the
              Marshes of Madness.”
          - journal: A caller at Karaz-a-Karak
            id: hooded-visitor
            text: >-
              A hooded man with a big book and a hunchback asked what we asked, and was told
              nothing. He swore to come back with his Lord, and was sent down the mountain naked.
          - journal: Go to the Marshes of Madness
            id: reach-the-marshes
            if: not knows_names
            under: aims
            text: The hooded man who called at Karaz-a-Karak was overheard to speak of them.
          - journal: Go to the Marshes of Madness
            id: reach-the-marshes
            if: knows_names
            under: aims
            text: >-
              The Book of Grudges says that the shame of Ekrund began at a ring of stones there. The
              hooded man who called at Karaz-a-Karak spoke of the Marshes too.
          - recap: >-
              You heard how the Dwarf king had sent a hooded man down the mountain with an apple in
              his mouth, and that the man had spoken of the Marshes of Madness.

procedures:
  - id: read-the-book-of-grudges
    title: The Dragonback Book of Grudges
    do:
      - set: knows_bearer
      - set: knows_names
      - set: knows_marshes
      - say: >-
          It takes two Dwarfs to open it. Lord Thundrong Thundrumm writes of an axe from the forges
          of the Dragonbacks, given up to Karaz-a-Karak when Ekrund fell in shame. Its
          true bearer was Grimdrang Thundrumm. The shame, he says, began at a ring of stones, now
          ruined, in the Marshes of Madness.
      - {journal: Read the Book of Grudges, id: read-the-grudges, done: true}
      - journal: The axe’s true bearer
        id: true-bearer
        text: >-
          He was Grimdrang Thundrumm. The axe was forged in the Dragonbacks, and given up to
          Karaz-a-Karak when Ekrund fell in shame.
      - journal: Go to the Marshes of Madness
        id: reach-the-marshes
        under: aims
        text: >-
          The Book of Grudges says that the shame of Ekrund began at a ring of stones there, now
          ruined.
      - say: >-
          There is much about the Dread King, but just where it would tell you where he lies, the
          pages have been torn out. Last comes a list of grudges so old that they might be against
          people, places or rivers. Seven can be read: Nagash, Quatar, Numas, Khemri, Van Damneg,
          Settra, Arkhan.
      - journal: Pages are missing
        id: torn-pages
        text: >-
          The Book of Grudges has much to say of the Dread King. Just where it would tell where he
          lies, the pages have been torn out.
      - journal: Seven old grudges
        id: seven-names
        text: >-
          Nagash, Quatar, Numas, Khemri, Van Damneg, Settra, Arkhan. They might be people, places or
          rivers.
      - recap: >-
          The Book of Grudges gave you the name of Grimdrang Thundrumm, who bore the axe, but the
          pages that told where the Dread King lies had been torn out.
        importance: 3

  - id: audience-with-the-king
    title: An audience with the Dwarf king
    do:
      - say: At the name of Grimdrang Thundrumm the bolts are drawn, and you are led before the king.
      - let: {fee: "if(dwarfs_offended, 2000, 1000)"}
      - ask: How does the audience go? His price is {fee} gold.
        id: kings-price
        choices:
          - label: Courteous, and he lends it to a Dwarf for nothing
            if: here is 'dwarf' and not dwarfs_offended
            do: [{call: hand-over-the-axe}]
          - label: Courteous, and they pay his price
            if: sum(here.gold) >= fee
            do: [{call: pay-the-dwarfs}, {call: hand-over-the-axe}]
          - label: Courteous, and he takes another sum, or ale or valuables
            do:
              - ask: How much gold changes hands?
                most: sum(here.gold)
                as: fee
                do: [{call: pay-the-dwarfs}, {call: hand-over-the-axe}]
          - label: Rude, and they are shown out
            do:
              - set: dwarfs_offended
              - say: The king calls for a pen and asks how you spell your names. The audience is over.
              - journal: The king of Karaz-a-Karak
                id: dwarf-king
                under: people
                icon: dwarf-helmet
                text: We offended him, and he has written down our names.
              - recap: >-
                  You offended the king of Karaz-a-Karak, who asked how you spelt your names and had
                  you shown out.
              - note: They may try again, but the price is doubled and there are no favours.

  - id: hand-over-the-axe
    title: Grimdrang’s Axe is handed over
    do:
      - set: axe_won
      - say: >-
          It is carried in on a shield: a great two-handed axe, made for laying the dead to rest and
          for nothing else. In its haft is a steel claw, and the claw is empty. “It was meant to
          hold a jewel of great power, and be the mightier for it,” says the king. “What jewel,
          Grimdrang never told.”
      - {journal: Get the axe from Karaz-a-Karak, id: get-the-axe, done: true}
      - journal: The king of Karaz-a-Karak
        id: dwarf-king
        under: people
        icon: dwarf-helmet
        text: He heard us for the sake of Grimdrang’s name, and has trusted us with the axe.
      - journal: The empty claw
        id: empty-claw
        text: >-
          There is a steel claw in the haft of Grimdrang’s Axe. The king says that it was meant to
          hold a jewel of great power, and that the axe would be the mightier for it. Grimdrang
          never told what jewel.
      - recap: >-
          The Dwarf king put Grimdrang’s Axe in your hands, with an empty claw in its haft where a
          jewel should be.
        importance: 3
      - {give: grimdrangs-axe, equip: true}

# People for the GM to improvise with: a profile, and a name, a manner and a wish from the tables.
monsters:
  - id: pedlar
    title: Pedlar
    origin: house
    tags: [passer-by]
    gm_notes: Sells needles, charms and news, of which only the needles can be relied on.
    profile:
      {wounds: 7, movement: 4, weapon_skill: 2, ballistic_skill: 6, strength: 3, toughness: 3, initiative: 3, attacks: 1, willpower: 2, damage_dice: 1}
    gold: 0

  - id: watchman
    title: Watchman
    plural: Watchmen
    origin: house
    tags: [passer-by]
    gm_notes: Brave in a group, and would rather levy a fine than make an arrest.
    profile:
      {wounds: 9, movement: 4, weapon_skill: 3, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 3, attacks: 1, willpower: 3, armour: 1, damage_dice: 1}
    gold: 0

  - id: pilgrim
    title: Pilgrim
    origin: house
    tags: [passer-by]
    gm_notes: Knows every shrine and free bed on the road, and fights only with a staff.
    profile:
      {wounds: 6, movement: 4, weapon_skill: 2, ballistic_skill: 6, strength: 3, toughness: 3, initiative: 2, attacks: 1, willpower: 4, damage_dice: 1}
    gold: 0

  - id: sellsword
    title: Sellsword
    origin: house
    tags: [passer-by]
    gm_notes: Fights for pay in advance, and leaves when down to half Wounds.
    profile:
      {wounds: 11, movement: 4, weapon_skill: 4, ballistic_skill: 5, strength: 3, toughness: 3, initiative: 3, attacks: 1, willpower: 3, armour: 1, damage_dice: 1}
    gold: 0

  - id: dwarf-prospector
    title: Dwarf Prospector
    origin: house
    tags: [passer-by]
    gm_notes: Can tell good stone from bad at a glance, and lies about where the good is.
    profile:
      {wounds: 10, movement: 4, weapon_skill: 3, ballistic_skill: 5, strength: 3, toughness: 4, initiative: 2, attacks: 1, willpower: 4, damage_dice: 1}
    gold: 0

  - id: scholar
    title: Scholar
    origin: house
    tags: [passer-by]
    gm_notes: Reads most dead languages, slowly, and is no use at all in a fight.
    profile:
      {wounds: 5, movement: 4, weapon_skill: 1, ballistic_skill: 6, strength: 2, toughness: 3, initiative: 3, attacks: 1, willpower: 3, damage_dice: 1}
    gold: 0

  - id: rat-catcher
    title: Rat-catcher
    origin: house
    tags: [passer-by]
    gm_notes: Knows the way under any town, and is not easily disgusted.
    profile:
      {wounds: 8, movement: 4, weapon_skill: 3, ballistic_skill: 4, strength: 3, toughness: 3, initiative: 4, attacks: 1, willpower: 3, damage_dice: 1}
    gold: 0

  - id: barber-surgeon
    title: Barber-surgeon
    origin: house
    tags: [passer-by]
    gm_notes: Will stitch a wound or draw a tooth, with the same tools.
    profile:
      {wounds: 7, movement: 4, weapon_skill: 2, ballistic_skill: 6, strength: 3, toughness: 3, initiative: 3, attacks: 1, willpower: 3, damage_dice: 1}
    gold: 0

tables:
  - id: passer-by-names
    title: A passer-by’s name
    origin: house
    tags: [minor, passer-by-name]
    dice: D66
    rows:
      - {roll: 11, title: Greta Vossberg}
      - {roll: 12, title: Otto Krummholz}
      - {roll: 13, title: Liesl Aschenbrock}
      - {roll: 14, title: Dieter Mohlwitz}
      - {roll: 15, title: Hedwig Tannhofer}
      - {roll: 16, title: Ruprecht Gansfeld}
      - {roll: 21, title: Ulla Brackwasser}
      - {roll: 22, title: Kaspar Eulenried}
      - {roll: 23, title: Minna Rabenstock}
      - {roll: 24, title: Jost Pfannberg}
      - {roll: 25, title: Trudi Moorbach}
      - {roll: 26, title: Anselm Dunkelrath}
      - {roll: 31, title: Berta Kesselbruch}
      - {roll: 32, title: Lothar Nebelhorst}
      - {roll: 33, title: Ilse Wurmbrandt}
      - {roll: 34, title: Veit Sauerquell}
      - {roll: 35, title: Oda Finkenrode}
      - {roll: 36, title: Gregor Salzmund}
      - {roll: 41, title: Marthe Distelkamp}
      - {roll: 42, title: Emmerich Zollhaupt}
      - {roll: 43, title: Ysolde Marchepied}
      - {roll: 44, title: Thibault Corbevin}
      - {roll: 45, title: Odile Sansfoin}
      - {roll: 46, title: Gaspard Brumelac}
      - {roll: 51, title: Fiametta Scarpavento}
      - {roll: 52, title: Benedetto Lanternari}
      - {roll: 53, title: Ines Valdemora}
      - {roll: 54, title: Ramiro Cuervaza}
      - {roll: 55, title: Katya Morozhnik}
      - {roll: 56, title: Bogdan Volchenok}
      - {roll: 61, title: Saskia Dijkwater}
      - {roll: 62, title: Joris Palingmeer}
      - {roll: 63, title: Brunna Flintbraid}
      - {roll: 64, title: Dorrek Slatehand}
      - {roll: 65, title: Tilly Marlpudding}
      - {roll: 66, title: Wendel Haferstroh}

  - id: passer-by-manners
    title: A passer-by’s manner
    origin: house
    tags: [minor, passer-by-manner]
    dice: D66
    rows:
      - {roll: 11, title: "Whispers, and looks over one shoulder."}
      - {roll: 12, title: Laughs in all the wrong places.}
      - {roll: 13, title: Never stops eating.}
      - {roll: 14, title: Repeats the last few words of every question.}
      - {roll: 15, title: Stands much too close.}
      - {roll: 16, title: Calls everyone “captain”.}
      - {roll: 21, title: Counts coins while talking.}
      - {roll: 22, title: Has a dreadful cold.}
      - {roll: 23, title: Quotes a dead aunt on every subject.}
      - {roll: 24, title: Agrees with whoever spoke last.}
      - {roll: 25, title: "Speaks slowly, as if to foreigners."}
      - {roll: 26, title: Touches a charm at any mention of death.}
      - {roll: 31, title: Apologises constantly.}
      - {roll: 32, title: "Is a little drunk, and very dignified."}
      - {roll: 33, title: Answers each question with another.}
      - {roll: 34, title: "Shouts, after years beside a mill."}
      - {roll: 35, title: "Expects the worst, with relish."}
      - {roll: 36, title: Drops the names of minor nobles.}
      - {roll: 41, title: Stares at the Warriors’ boots.}
      - {roll: 42, title: Hums between sentences.}
      - {roll: 43, title: Swears by a different god each time.}
      - {roll: 44, title: Begins stories and never finishes one.}
      - {roll: 45, title: Writes everything down.}
      - {roll: 46, title: Yawns at any talk of danger.}
      - {roll: 51, title: "Takes offence, and forgives at once."}
      - {roll: 52, title: "Uses long words, mostly wrongly."}
      - {roll: 53, title: Keeps glancing at the sky.}
      - {roll: 54, title: "Haggles over everything, even directions."}
      - {roll: 55, title: Smiles without a pause.}
      - {roll: 56, title: "Scratches, and blames the last inn."}
      - {roll: 61, title: Says as little as possible.}
      - {roll: 62, title: "Has seen a bigger one, whatever it is."}
      - {roll: 63, title: Addresses every remark to a small dog.}
      - {roll: 64, title: Is always just about to leave.}
      - {roll: 65, title: Gives advice that nobody asked for.}
      - {roll: 66, title: "Weeps easily, and recovers fast."}

  - id: passer-by-wishes
    title: A passer-by’s wish
    origin: house
    tags: [minor, passer-by-wish]
    dice: D66
    rows:
      - {roll: 11, title: Wants an escort to the next town.}
      - {roll: 12, title: "Wants a letter delivered, unread."}
      - {roll: 13, title: Is looking for a brother who went south.}
      - {roll: 14, title: Needs ten gold by nightfall.}
      - {roll: 15, title: Wants to sell a map of doubtful worth.}
      - {roll: 16, title: Hopes to be taken on as a lantern bearer.}
      - {roll: 21, title: Wants a strange coin identified.}
      - {roll: 22, title: Is hiding from a creditor.}
      - {roll: 23, title: Wants a hot meal and no questions.}
      - {roll: 24, title: "Has lost a mule, and wants it back."}
      - {roll: 25, title: Wants a witness for a will.}
      - {roll: 26, title: "Hopes to see a real monster, from a distance."}
      - {roll: 31, title: "Wants a curse lifted, real or not."}
      - {roll: 32, title: Needs help to dig a grave.}
      - {roll: 33, title: Wants news of the road ahead.}
      - {roll: 34, title: Is collecting for a temple roof.}
      - {roll: 35, title: Wants a rival given a fright.}
      - {roll: 36, title: Hopes to buy a weapon with a history.}
      - {roll: 41, title: Needs medicine for a sick child.}
      - {roll: 42, title: Wants a dream explained.}
      - {roll: 43, title: Is trying to get rid of a locked box.}
      - {roll: 44, title: Wants a lesson in swordplay.}
      - {roll: 45, title: Needs a wager settled.}
      - {roll: 46, title: Wants a stolen ring recovered.}
      - {roll: 51, title: Is looking for a safe place to sleep.}
      - {roll: 52, title: Wants heroic deeds to put in a ballad.}
      - {roll: 53, title: "Hopes to marry well, and soon."}
      - {roll: 54, title: Wants a noise in a cellar looked into.}
      - {roll: 55, title: Needs a cart pulled out of a ditch.}
      - {roll: 56, title: Wants to confess to somebody.}
      - {roll: 61, title: "Is after a Ghoul’s tooth, for a remedy."}
      - {roll: 62, title: Wants a warning carried to the next village.}
      - {roll: 63, title: Hopes to pick a pocket.}
      - {roll: 64, title: Wants revenge on a toll-keeper.}
      - {roll: 65, title: Needs an inscription read aloud.}
      - {roll: 66, title: Wants only to be left alone.}

format: 1
id: bestiary
title: The living bestiary
summary: Orcs and Goblins, Skaven, Chaos, Chaos Dwarfs, Dark Elves and beasts, with their magic and monster tables.
requires: [catacombs, base]

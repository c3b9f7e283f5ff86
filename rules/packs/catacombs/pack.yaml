format: 1
id: catacombs
title: Catacombs of Terror
summary: The Undead monsters, tables, cards and treasure of the expansion.
requires: [base]

format: 1
id: base
title: Warhammer Quest
summary: The core rules, Warriors, spells, treasure and bestiary that every adventure draws on.

format: 1
id: cave-mods
title: Cave mods
summary: Eight house rules, converted from mods for Citadel of Blood. Each is switched on under Settings.
requires: [catacombs, base]

format: 1
id: maze
title: Maze Level
summary: >-
  A maze that is rolled as it is walked, to play alone or beneath any random dungeon. The rules are
  Larry K. Hill’s, which he adapted from Advanced HeroQuest.
requires: [catacombs, base]

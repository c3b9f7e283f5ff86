format: 1
id: breeding-pits
title: Into the Breeding Pits
summary: A referee for five underground Frostgrave scenarios. The fighting and the measuring stay on the table.
requires: []

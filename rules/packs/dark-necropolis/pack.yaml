format: 1
id: dark-necropolis
title: Dark Necropolis
summary: The campaign, from an inn in Altdorf to the Dread King’s tomb.
requires: [catacombs, base]

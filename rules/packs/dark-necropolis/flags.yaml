# What more than one Deep needs to know. A flag that one Deep keeps to itself is declared there.
flags:
  - {id: seen_coin, title: They have seen the black coin, clue: true}
  - {id: late, title: They came late to the pyramid, shown: true}
  - {id: entrance_sealed, title: The entrance is sealed, shown: true}
  - {id: luthor_fled, title: Luthor has escaped once, shown: true}
  - {id: luthor_dead, title: Luthor is dead}
  - {id: prisoners_freed, title: The prisoners are free, clue: true}
  - {id: vault_door_found, title: The Treasure Chamber’s hidden door is found}
  - {id: vault_door_open, title: The Treasure Chamber’s hidden door is unlocked}
  - {id: tomb_door_found, title: The concealed door of B’Nakkar’s tomb is found}
  - {id: pit_trapdoor_found, title: The trapdoor above the Fighting Pit is found}
  - {id: laranscheld_escaped, title: Laranscheld has escaped, shown: true}
  - {id: laranscheld_dead, title: Laranscheld is dead}
  - {id: dragon_dead, title: Blazefang is destroyed}
  - {id: lift_deep, title: The Deep at which the Ascension Chamber stands, default: 2, shown: true}
  - {id: jewel_in_axe, title: The jewel is set in the axe, shown: true, clue: true}
  - {id: king_dead, title: The Dread King is destroyed}
  - {id: laymen_may_read, title: Any Warrior may use the two scrolls, shown: true}

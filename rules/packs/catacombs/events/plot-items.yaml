# An adventure that has `plot` items includes this mod.
mods:
  - id: plot-item-recovery
    title: Plot items stay in play
    summary: A Warrior who is dead or out of play leaves any plot items with one who is still in play.
    rules:
      # By `turn_start`, an absence that lasts for one turn has expired.
      - id: recover-plot-items
        when: turn_start
        order: 10
        if: (dead + (party where absent > 0)) has 'plot'
        do:
          - call: transfer-plot-items

procedures:
  # A `road-delay` state ends with its hazard, so that Warrior keeps the items.
  - id: transfer-plot-items
    title: Plot items are left behind
    do:
      - each: (dead + (party where absent > 0 and not it has 'road-delay')).things where it is 'plot'
        as: plot_item
        do:
          - let: {recipient: "first((party where absent < 1 and location == plot_item.holder.location) + (party where absent < 1))"}
          - if: recipient
            then:
              - say: "{recipient} comes upon something that {plot_item.holder} has let fall: {plot_item}."
                to: list(recipient, plot_item.holder)
              - {take: plot_item, to: recipient, quiet: true}

# How the sheet is laid out. Nothing here changes a number.
display:
  # Each group is a card. The lowest priority comes first.
  groups:
    - id: traits
      priority: 0
      visibility: primary
      members: { type: field, where: "'trait' in item.tags" }
    - { id: condition, priority: 1 }
    - { id: gear, priority: 2, kind: content, members: { type: gear } }
    - { id: rolls, priority: 3, kind: actions, members: { type: action } }

  fields:
    # A click on the tile rolls.
    traits.grit: { rolls: [{ action: trait-test, params: { trait: traits.grit } }] }
    traits.wits: { rolls: [{ action: trait-test, params: { trait: traits.wits } }] }
    traits.heart: { rolls: [{ action: trait-test, params: { trait: traits.heart } }] }
    strain: { groups: [condition], input: { widget: track } }
    luck: { groups: [condition], input: { widget: dots } }
    supply: { groups: [condition] }

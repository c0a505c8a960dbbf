# A way to start a character. The wizard asks each step; with `random`, Sheaf can answer them itself.
creation:
  - { id: wanderer, action: create, random: true }

actions:
  - id: create
    available: character.creating
    steps:
      - id: traits
        kind: allocate
        fields: { type: field, where: "'trait' in item.tags" }
        values: [3, 2, 1]
        random: true
      - id: gear
        kind: choice
        options: { content: { type: gear } }
        random: true
        changes: [{ type: addItem, entry: { item: picked.id, equipped: true } }]
      - { id: finish, kind: changes, changes: [{ type: finishCreation }] }

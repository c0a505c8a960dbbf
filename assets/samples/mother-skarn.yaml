# A priest in battered mail, with one scroll and one omen spent.
specVersion: 0.4.1
id: c94e1f07-52b8-4d3a-8a61-0f7d3b9e6c25
packs:
  - { id: mork-borg-core, version: 0.3.0 }
values:
  mork-borg-core:abilities.strength: -1
  mork-borg-core:abilities.agility: 0
  mork-borg-core:abilities.presence: 2
  mork-borg-core:abilities.toughness: 1
  mork-borg-core:hp.max: 7
  mork-borg-core:hp.current: 5
  mork-borg-core:omens.max: 3
  mork-borg-core:omens.current: 2
  mork-borg-core:powers.max: 4
  mork-borg-core:powers.current: 4
  mork-borg-core:silver.current: 90
  mork-borg-core:load.extra: 2
features:
  - id: class
    item: mork-borg-core:classes.heretical-priest
    choices:
      feature: [{ option: list-of-sins }]
inventory:
  - { id: hammer, item: mork-borg-core:weapons.warhammer, equipped: true, state: { broken: false } }
  - { id: mail, item: mork-borg-core:armor.medium, equipped: true, state: { damage: 1 } }
  - id: scroll
    item: mork-borg-core:scrolls.unclean.palms-open-the-southern-gate
    state: { summoned: false }
  - { id: elixir, item: mork-borg-core:decoctions.elixir-vitalis, quantity: 2 }
extensions:
  app.sheaf:
    version: 1
    name: Mother Skarn
    notes: |
      Also carries a cracked handbell and two days of turnips.

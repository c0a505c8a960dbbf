id: magic-items.vicious-weapon
type: template
appliesTo: { type: weapon }
tags: [magic]
fields: { kind: weapon, rarity: rare }
effects:
  - target: { rolls: [damage.weapon], from: self }
    op: add
    value: 2d6
    tags:
      - { formula: flags.damageTags }
    multiplied: false
    when: steps.attack.kept[0] == 20

id: magic-items.sharpness-coating
type: template
appliesTo:
  - { type: weapon, where: "item.damageType in ['slashing', 'piercing']" }
  - { type: gear, where: "'ammunition' in item.tags && item.id != @gear.sling-bullets" }
tags: [magic]
fields: { attackBonus: prior.attackBonus + 3, damageBonus: prior.damageBonus + 3 }
effects:
  - target: { steps: [rest.short] }
    op: changes
    value:
      changes:
        - { type: removeTemplate, entry: self, template: '@magic-items.sharpness-coating' }

id: weapons.silvered
type: template
appliesTo: [{ type: weapon }, { type: gear, where: "'ammunition' in item.tags" }]
tags: [silvered]
fields:
  # 100 gp buys one weapon's plating, or ten pieces of ammunition's.
  cost: "prior.cost + ('ammunition' in base.tags && !has(base.damage) ? 10 : 100)"

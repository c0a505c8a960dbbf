bands.refusal.dead.name: Not while dead
bands.refusal.unconscious.name: Not while unconscious
bands.refusal.incapacitated.name: Not while incapacitated
bands.dc.dead.name: Not while dead
bands.dc.unconscious.name: Not while unconscious
bands.dc.incapacitated.name: Not while incapacitated
actions.weapon-attack.results.dead.name: Not while dead
actions.weapon-attack.results.unconscious.name: Not while unconscious
actions.weapon-attack.results.incapacitated.name: Not while incapacitated
actions.unarmed-strike.results.dead.name: Not while dead
actions.unarmed-strike.results.unconscious.name: Not while unconscious
actions.unarmed-strike.results.incapacitated.name: Not while incapacitated
actions.cast-spell.results.dead.name: Not while dead
actions.cast-spell.results.unconscious.name: Not while unconscious
actions.cast-spell.results.incapacitated.name: Not while incapacitated
actions.repeat-spell.results.dead.name: Not while dead
actions.repeat-spell.results.unconscious.name: Not while unconscious
actions.repeat-spell.results.incapacitated.name: Not while incapacitated
actions.monster-attack.results.dead.name: Not while dead
actions.monster-attack.results.unconscious.name: Not while unconscious
actions.monster-attack.results.incapacitated.name: Not while incapacitated
features.cleric.divine-intervention.actions.divine-intervention.results.dead.name: Not while dead
features.cleric.divine-intervention.actions.divine-intervention.results.unconscious.name: >-
  Not while unconscious
features.cleric.divine-intervention.actions.divine-intervention.results.incapacitated.name: >-
  Not while incapacitated
metamagic.twinned-spell.actions.twinned-spell.results.dead.name: Not while dead
metamagic.twinned-spell.actions.twinned-spell.results.unconscious.name: >-
  Not while unconscious
metamagic.twinned-spell.actions.twinned-spell.results.incapacitated.name: >-
  Not while incapacitated
gear.acid.actions.throw.results.dead.name: Not while dead
gear.acid.actions.throw.results.unconscious.name: Not while unconscious
gear.acid.actions.throw.results.incapacitated.name: Not while incapacitated
gear.alchemists-fire.actions.throw.results.dead.name: Not while dead
gear.alchemists-fire.actions.throw.results.unconscious.name: Not while unconscious
gear.alchemists-fire.actions.throw.results.incapacitated.name: Not while incapacitated
gear.holy-water.actions.throw.results.dead.name: Not while dead
gear.holy-water.actions.throw.results.unconscious.name: Not while unconscious
gear.holy-water.actions.throw.results.incapacitated.name: Not while incapacitated
magic-items.amulet-of-the-planes.actions.travel.results.dead.name: Not while dead
magic-items.amulet-of-the-planes.actions.travel.results.unconscious.name: Not while unconscious
magic-items.amulet-of-the-planes.actions.travel.results.incapacitated.name: >-
  Not while incapacitated
magic-items.apparatus-of-the-crab.actions.claw.results.dead.name: Not while dead
magic-items.apparatus-of-the-crab.actions.claw.results.unconscious.name: Not while unconscious
magic-items.apparatus-of-the-crab.actions.claw.results.incapacitated.name: Not while incapacitated
magic-items.bag-of-beans.actions.plant.results.dead.name: Not while dead
magic-items.bag-of-beans.actions.plant.results.unconscious.name: Not while unconscious
magic-items.bag-of-beans.actions.plant.results.incapacitated.name: Not while incapacitated
magic-items.bag-of-tricks.actions.pull.results.dead.name: Not while dead
magic-items.bag-of-tricks.actions.pull.results.unconscious.name: Not while unconscious
magic-items.bag-of-tricks.actions.pull.results.incapacitated.name: Not while incapacitated
magic-items.deck-of-illusions.actions.draw.results.dead.name: Not while dead
magic-items.deck-of-illusions.actions.draw.results.unconscious.name: Not while unconscious
magic-items.deck-of-illusions.actions.draw.results.incapacitated.name: Not while incapacitated
magic-items.deck-of-many-things.actions.draw.results.dead.name: Not while dead
magic-items.deck-of-many-things.actions.draw.results.unconscious.name: Not while unconscious
magic-items.deck-of-many-things.actions.draw.results.incapacitated.name: Not while incapacitated
magic-items.demon-armor.actions.claws.results.dead.name: Not while dead
magic-items.demon-armor.actions.claws.results.unconscious.name: Not while unconscious
magic-items.demon-armor.actions.claws.results.incapacitated.name: Not while incapacitated
magic-items.efreeti-bottle.actions.open.results.dead.name: Not while dead
magic-items.efreeti-bottle.actions.open.results.unconscious.name: Not while unconscious
magic-items.efreeti-bottle.actions.open.results.incapacitated.name: Not while incapacitated
magic-items.feather-token-whip.actions.lash.results.dead.name: Not while dead
magic-items.feather-token-whip.actions.lash.results.unconscious.name: Not while unconscious
magic-items.feather-token-whip.actions.lash.results.incapacitated.name: Not while incapacitated
magic-items.iron-bands-of-binding.actions.throw.results.dead.name: Not while dead
magic-items.iron-bands-of-binding.actions.throw.results.unconscious.name: Not while unconscious
magic-items.iron-bands-of-binding.actions.throw.results.incapacitated.name: >-
  Not while incapacitated
magic-items.ring-of-the-ram.actions.ram.results.dead.name: Not while dead
magic-items.ring-of-the-ram.actions.ram.results.unconscious.name: Not while unconscious
magic-items.ring-of-the-ram.actions.ram.results.incapacitated.name: Not while incapacitated
magic-items.rod-of-lordly-might.actions.attack.results.dead.name: Not while dead
magic-items.rod-of-lordly-might.actions.attack.results.unconscious.name: Not while unconscious
magic-items.rod-of-lordly-might.actions.attack.results.incapacitated.name: Not while incapacitated
magic-items.staff-of-power.actions.retributive-strike.results.dead.name: Not while dead
magic-items.staff-of-power.actions.retributive-strike.results.unconscious.name: >-
  Not while unconscious
magic-items.staff-of-power.actions.retributive-strike.results.incapacitated.name: >-
  Not while incapacitated
magic-items.staff-of-the-magi.actions.absorb.results.dead.name: Not while dead
magic-items.staff-of-the-magi.actions.absorb.results.unconscious.name: Not while unconscious
magic-items.staff-of-the-magi.actions.absorb.results.incapacitated.name: Not while incapacitated
magic-items.staff-of-the-magi.actions.retributive-strike.results.dead.name: Not while dead
magic-items.staff-of-the-magi.actions.retributive-strike.results.unconscious.name: >-
  Not while unconscious
magic-items.staff-of-the-magi.actions.retributive-strike.results.incapacitated.name: >-
  Not while incapacitated
magic-items.wand-of-wonder.actions.wonder.results.dead.name: Not while dead
magic-items.wand-of-wonder.actions.wonder.results.unconscious.name: Not while unconscious
magic-items.wand-of-wonder.actions.wonder.results.incapacitated.name: Not while incapacitated
magic-items.wind-fan.actions.fan.results.dead.name: Not while dead
magic-items.wind-fan.actions.fan.results.unconscious.name: Not while unconscious
magic-items.wind-fan.actions.fan.results.incapacitated.name: Not while incapacitated
bands.refusal.dying.name: Not while dying
bands.refusal.no-hit-points.name: A long rest needs at least 1 hit point
bands.refusal.not-dying.name: The target isn’t dying

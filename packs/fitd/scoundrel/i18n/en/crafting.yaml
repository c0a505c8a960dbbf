actions.craft.name: Craft
actions.craft.description: Tinker for a quality of Tier − 1 to Tier + 2. Each coin adds 1.
actions.craft.params.label.name: Name
actions.craft.params.minQuality.name: Minimum quality
actions.craft.params.modification.name: Modifies an item
actions.craft.params.modification.values.none.name: 'No'
actions.craft.params.modification.values.simple.name: Simply (Tier + 1)
actions.craft.params.modification.values.significant.name: Significantly (Tier + 2)
actions.craft.params.modification.values.arcane.name: >-
  By arcane, spark or alchemical means (Tier + 3)
actions.craft.params.load.name: Load
actions.craft.params.consumable.name: Consumable
actions.craft.params.uses.name: Uses
actions.craft.params.conspicuous.name: Conspicuous
actions.craft.params.conspicuous.description: +1 heat for a score that it is used on.
actions.craft.params.unreliable.name: Unreliable
actions.craft.params.unreliable.description: Each use needs a fortune roll.
actions.craft.params.volatile.name: Volatile
actions.craft.params.volatile.description: Each use has a side effect.
actions.craft.params.finalStage.name: This is the last stage
actions.craft.params.finalStage.description: A complex creation takes one roll for each stage.
actions.craft.params.tier.name: Crew Tier
actions.craft.params.tier.description: Leave empty to use the linked crew's, or 0 without one.
actions.craft.params.workshop.name: In a workshop
actions.craft.params.workshop.description: +1 quality. A linked crew's workshop counts by itself.
actions.craft.results.crafted.name: Crafted
actions.craft.results.stage-done.name: Stage finished
actions.craft.results.too-poor.name: Not good enough
actions.craft.results.is-gone.name: You are dead or retired
actions.craft-design.name: Craft
actions.craft-design.params.finalStage.name: This is the last stage
actions.craft-design.params.finalStage.description: >-
  A complex creation takes one roll for each stage.
actions.craft-design.params.tier.name: Crew Tier
actions.craft-design.params.tier.description: >-
  Leave empty to use the linked crew's, or 0 without one.
actions.craft-design.params.workshop.name: In a workshop
actions.craft-design.params.workshop.description: >-
  +1 quality. A linked crew's workshop counts by itself.
actions.craft-design.results.crafted.name: Crafted
actions.craft-design.results.stage-done.name: Stage finished
actions.craft-design.results.too-poor.name: Not good enough
actions.craft-design.results.is-gone.name: You are dead or retired
actions.use-creation.name: Use
actions.use-creation.params.again.name: Already used on this score
actions.use-creation.params.again.description: A conspicuous creation adds heat only once.
actions.use-creation.results.used.name: Used
actions.use-creation.results.side-effect.name: Used, with a side effect that you may resist
actions.use-creation.results.is-gone.name: You are dead or retired

actions.perform-ritual.name: Perform
actions.perform-ritual.description: Takes a downtime activity, and stress by its magnitude.
actions.perform-ritual.params.stress.name: Stress
actions.perform-ritual.params.dangerous.name: Dangerous (action roll)
actions.perform-ritual.params.rating.name: Action
actions.perform-ritual.params.rating.description: Attune, if left empty.
actions.perform-ritual.params.uncertain.name: Uncertain (fortune roll)
actions.perform-ritual.params.dice.name: Fortune dice
actions.perform-ritual.params.dice.description: As many as the stress, if left empty.
actions.perform-ritual.params.prime.name: Hold it for later
actions.perform-ritual.results.performed.name: Performed
actions.perform-ritual.results.primed.name: Primed
actions.perform-ritual.results.critical.name: It works beyond all hope
actions.perform-ritual.results.success.name: It works in full
actions.perform-ritual.results.partial.name: It partly works
actions.perform-ritual.results.failure.name: It barely works
actions.perform-ritual.results.is-gone.name: You are dead or retired
actions.unleash-ritual.name: Unleash

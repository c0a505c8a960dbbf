# Every word that a player sees. `sheaf check` names the keys that are missing.
pack.name: New pack

fields.traits.grit.name: Grit
fields.traits.wits.name: Wits
fields.traits.heart.name: Heart
fields.strain.name: Strain
fields.luck.name: Luck
fields.supply.name: Supply

groups.traits.label: Traits
groups.condition.label: Condition
groups.gear.label: Gear
groups.rolls.label: Rolls

types.gear.name: Gear
gear.charm.name: Lucky charm
gear.charm.description: +1 on every test while you wear it.
gear.satchel.name: Satchel
gear.satchel.description: Holds 2 more supply.

tags.trait.name: Trait
tags.test.name: Test

actions.trait-test.name: Test
actions.trait-test.params.trait.name: Trait
bands.outcome.strong.name: Strong hit
bands.outcome.weak.name: Weak hit
bands.outcome.miss.name: Miss

creation.wanderer.name: Wanderer
creation.wanderer.description: Share out three traits and pick one piece of gear.
actions.create.name: Make a wanderer
actions.create.steps.traits.prompt: Give your traits 3, 2 and 1
actions.create.steps.gear.prompt: What do you carry?

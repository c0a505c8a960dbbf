pack.name: 5E SRD 5.1
headline: >-
  {has_type_class, select, true {{has_type_subrace, select, true {{type_subrace}} other
  {{type_race}}} {type_class_each}} other {{has_type_monster, select, true {{type_monster}, CR
  {field_challenge_rating_text}} other {{type_race}}}}}
headline.separator: ' / '
units.ft.name: feet
units.ft.short: ft
units.lb.name: pounds
units.lb.short: lb
units.gp.name: gold pieces
units.gp.short: gp

groups.summary.label: Summary
groups.death-saves.label: Death saves
groups.dying.label: Dying
groups.abilities.label: Abilities
groups.skills.label: Skills
groups.attacks.label: Attacks
groups.feature-actions.label: Use a feature
groups.spell-slots.label: Spell slots
groups.spell.label: Spells
groups.features.label: Features
groups.inventory.label: Inventory
groups.consumables.label: Use an item
groups.status.label: Status
groups.rests.label: Rests
groups.senses.label: Senses and combat
groups.proficiencies.label: Proficiencies
groups.origin.label: Class and origin
groups.details.label: Details
groups.base-scores.label: Base scores
groups.training.label: Training
groups.stat-block.label: Creature type and defenses
groups.advancement.label: Ability score improvements
groups.other-content.label: Held languages and conditions
groups.rolls.label: Rolls
groups.spell.sections.0.name: Cantrips
groups.spell.sections.1.name: 1st level
groups.spell.sections.2.name: 2nd level
groups.spell.sections.3.name: 3rd level
groups.spell.sections.4.name: 4th level
groups.spell.sections.5.name: 5th level
groups.spell.sections.6.name: 6th level
groups.spell.sections.7.name: 7th level
groups.spell.sections.8.name: 8th level
groups.spell.sections.9.name: 9th level

constraints.creation-race-and-class: A new character needs a race and a class
constraints.attunement-limit: You are attuned to {attuned} items, and the limit is {limit}
constraints.stowed-without-container: Something is stowed, but you have no magic container
constraints.stowed-over-capacity: '{stowed} lb is stowed in containers that hold {limit} lb'

followUps.concentration.name: Keep concentration
followUps.concentration.description: >-
  You were hurt while concentrating, so make a Constitution save.
followUps.damage-while-dying.name: Fail a death save
followUps.damage-while-dying.description: >-
  Damage at 0 hit points costs one death save, or two from a critical hit.
types.weapon.followUps.retaliation.name: Retaliate
types.weapon.followUps.retaliation.description: >-
  If whoever hurt you is within 5 feet, strike back as a reaction.

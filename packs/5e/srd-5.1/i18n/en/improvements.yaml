improvements.plus-two.name: +2 to one ability
improvements.plus-two.description: >-
  Raise one score by 2, up to 20. That is always +1 to its modifier.
improvements.plus-two.choices.ability.prompt: Choose an ability to raise by 2
improvements.plus-two.choices.ability.options.str.name: Strength
improvements.plus-two.choices.ability.options.str.prerequisites.max: Strength within its maximum
improvements.plus-two.choices.ability.options.dex.name: Dexterity
improvements.plus-two.choices.ability.options.dex.prerequisites.max: Dexterity within its maximum
improvements.plus-two.choices.ability.options.con.name: Constitution
improvements.plus-two.choices.ability.options.con.prerequisites.max: Constitution within its maximum
improvements.plus-two.choices.ability.options.int.name: Intelligence
improvements.plus-two.choices.ability.options.int.prerequisites.max: Intelligence within its maximum
improvements.plus-two.choices.ability.options.wis.name: Wisdom
improvements.plus-two.choices.ability.options.wis.prerequisites.max: Wisdom within its maximum
improvements.plus-two.choices.ability.options.cha.name: Charisma
improvements.plus-two.choices.ability.options.cha.prerequisites.max: Charisma within its maximum
improvements.plus-one.name: +1 to two abilities
improvements.plus-one.description: Raise two scores by 1 each, up to 20. Best where they are odd.
improvements.plus-one.choices.abilities.prompt: Choose two abilities to raise by 1
improvements.plus-one.choices.abilities.options.str.name: Strength
improvements.plus-one.choices.abilities.options.str.prerequisites.max: Strength within its maximum
improvements.plus-one.choices.abilities.options.dex.name: Dexterity
improvements.plus-one.choices.abilities.options.dex.prerequisites.max: Dexterity within its maximum
improvements.plus-one.choices.abilities.options.con.name: Constitution
improvements.plus-one.choices.abilities.options.con.prerequisites.max: Constitution within its maximum
improvements.plus-one.choices.abilities.options.int.name: Intelligence
improvements.plus-one.choices.abilities.options.int.prerequisites.max: Intelligence within its maximum
improvements.plus-one.choices.abilities.options.wis.name: Wisdom
improvements.plus-one.choices.abilities.options.wis.prerequisites.max: Wisdom within its maximum
improvements.plus-one.choices.abilities.options.cha.name: Charisma
improvements.plus-one.choices.abilities.options.cha.prerequisites.max: Charisma within its maximum
improvements.feat.name: A feat
improvements.feat.description: >-
  Learn a special talent in place of higher scores, if your table allows feats.
improvements.feat.choices.feat.prompt: Choose a feat

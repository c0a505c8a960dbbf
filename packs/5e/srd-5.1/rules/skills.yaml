# A family value can't hold a hyphen, so the two skills whose tags do are written out.
families:
  strSkill: [athletics]
  dexSkill: [acrobatics, stealth]
  intSkill: [arcana, history, investigation, nature, religion]
  wisSkill: [insight, medicine, perception, survival]
  chaSkill: [deception, intimidation, performance, persuasion]

fields:
  'trained.{strSkill}': { type: boolean, formula: "'skill.{strSkill}' in proficiencies.skills" }
  'skills.{strSkill}':
    type: integer
    tags: [skill, check.str]
    formula: >-
      abilities.str.mod + (trained.{strSkill}
      ? proficiency.bonus * (1 + count(proficiencies.expertise, 'skill.{strSkill}')) : untrained.str)
  'trained.{dexSkill}': { type: boolean, formula: "'skill.{dexSkill}' in proficiencies.skills" }
  'skills.{dexSkill}':
    type: integer
    tags: [skill, check.dex]
    formula: >-
      abilities.dex.mod + (trained.{dexSkill}
      ? proficiency.bonus * (1 + count(proficiencies.expertise, 'skill.{dexSkill}')) : untrained.dex)
  'trained.{intSkill}': { type: boolean, formula: "'skill.{intSkill}' in proficiencies.skills" }
  'skills.{intSkill}':
    type: integer
    tags: [skill, check.int]
    formula: >-
      abilities.int.mod + (trained.{intSkill}
      ? proficiency.bonus * (1 + count(proficiencies.expertise, 'skill.{intSkill}')) : untrained.int)
  'trained.{wisSkill}': { type: boolean, formula: "'skill.{wisSkill}' in proficiencies.skills" }
  'skills.{wisSkill}':
    type: integer
    tags: [skill, check.wis]
    formula: >-
      abilities.wis.mod + (trained.{wisSkill}
      ? proficiency.bonus * (1 + count(proficiencies.expertise, 'skill.{wisSkill}')) : untrained.wis)
  'trained.{chaSkill}': { type: boolean, formula: "'skill.{chaSkill}' in proficiencies.skills" }
  'skills.{chaSkill}':
    type: integer
    tags: [skill, check.cha]
    formula: >-
      abilities.cha.mod + (trained.{chaSkill}
      ? proficiency.bonus * (1 + count(proficiencies.expertise, 'skill.{chaSkill}')) : untrained.cha)
  trained.animalHandling:
    { type: boolean, formula: "'skill.animal-handling' in proficiencies.skills" }
  skills.animalHandling:
    type: integer
    tags: [skill, check.wis]
    formula: >-
      abilities.wis.mod + (trained.animalHandling
      ? proficiency.bonus * (1 + count(proficiencies.expertise, 'skill.animal-handling')) : untrained.wis)
  trained.sleightOfHand:
    { type: boolean, formula: "'skill.sleight-of-hand' in proficiencies.skills" }
  skills.sleightOfHand:
    type: integer
    tags: [skill, check.dex]
    formula: >-
      abilities.dex.mod + (trained.sleightOfHand
      ? proficiency.bonus * (1 + count(proficiencies.expertise, 'skill.sleight-of-hand')) : untrained.dex)

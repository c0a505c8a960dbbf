families:
  ability: [str, dex, con, int, wis, cha]

fields:
  # Racial increases and improvements act on the base, which the cap applies to. Magic acts on the
  # score, and may pass the cap.
  'abilities.{ability}.base':
    type: integer
    input: true
    default: 10
    min: 1
    max: 30
    tags: [ability-base]
    limits: { max: 'abilities.{ability}.max' }
  'abilities.{ability}.max': { type: integer, formula: 'sheet.monster ? 30 : 20' }
  'abilities.{ability}.score':
    type: integer
    formula: 'abilities.{ability}.base'
    min: 'life.drained ? 0 : 1'
    max: 30
  'abilities.{ability}.mod': { type: integer, formula: 'floor(abilities.{ability}.score / 2) - 5' }
  'saves.{ability}':
    type: integer
    tags: [save]
    formula: >-
      abilities.{ability}.mod + ('save.{ability}' in proficiencies.saves ? proficiency.bonus : 0)
  # What a check adds when no proficiency applies to it.
  'untrained.{ability}': { type: integer }

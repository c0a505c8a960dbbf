id: gear.spellbook
type: gear
fields:
  weight: 3
  cost: 50

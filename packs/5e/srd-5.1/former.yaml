# The item fields that name what a stat block granted before 0.4.0.
grants:
  monster: [spellcasting, limited, actions]

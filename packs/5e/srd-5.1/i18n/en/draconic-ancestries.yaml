draconic-ancestries.black.name: Black Dragon
draconic-ancestries.black.description: >-
  You resist acid, and breathe it in a line 30 ft long and 5 ft wide (Dexterity save).
draconic-ancestries.blue.name: Blue Dragon
draconic-ancestries.blue.description: >-
  You resist lightning, and breathe it in a line 30 ft long and 5 ft wide (Dexterity save).
draconic-ancestries.brass.name: Brass Dragon
draconic-ancestries.brass.description: >-
  You resist fire, and breathe it in a line 30 ft long and 5 ft wide (Dexterity save).
draconic-ancestries.bronze.name: Bronze Dragon
draconic-ancestries.bronze.description: >-
  You resist lightning, and breathe it in a line 30 ft long and 5 ft wide (Dexterity save).
draconic-ancestries.copper.name: Copper Dragon
draconic-ancestries.copper.description: >-
  You resist acid, and breathe it in a line 30 ft long and 5 ft wide (Dexterity save).
draconic-ancestries.gold.name: Gold Dragon
draconic-ancestries.gold.description: >-
  You resist fire, and breathe it in a 15 ft cone (Dexterity save).
draconic-ancestries.green.name: Green Dragon
draconic-ancestries.green.description: >-
  You resist poison, and breathe it in a 15 ft cone (Constitution save).
draconic-ancestries.red.name: Red Dragon
draconic-ancestries.red.description: >-
  You resist fire, and breathe it in a 15 ft cone (Dexterity save).
draconic-ancestries.silver.name: Silver Dragon
draconic-ancestries.silver.description: >-
  You resist cold, and breathe it in a 15 ft cone (Constitution save).
draconic-ancestries.white.name: White Dragon
draconic-ancestries.white.description: >-
  You resist cold, and breathe it in a 15 ft cone (Constitution save).

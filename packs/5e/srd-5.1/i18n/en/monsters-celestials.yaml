monsters.couatl.name: Couatl
monsters.couatl.description: Medium celestial, lawful good.
monsters.couatl.texts.armor: natural armor
monsters.couatl.texts.languages: all
monsters.couatl.magic-weapons.name: Magic Weapons
monsters.couatl.magic-weapons.description: Its weapon attacks count as magical.
monsters.couatl.innate-spellcasting.name: Innate Spellcasting
monsters.couatl.innate-spellcasting.description: >-
  By Charisma: save DC 14, +6 to hit. It needs only verbal components.


  **At will:** Detect Evil and Good, Detect Magic, Detect Thoughts.


  **3/day each:** Bless, Create Food and Water, Cure Wounds, Lesser Restoration, Protection from
  Poison, Sanctuary, Shield.


  **1/day each:** Dream, Greater Restoration, Scrying.
monsters.couatl.shielded-mind.name: Shielded Mind
monsters.couatl.shielded-mind.description: >-
  Nothing can scry on it, locate it, or read its thoughts or feelings.
monsters.couatl.bite.name: Bite
monsters.couatl.bite.description: >-
  Melee +8, reach 5 ft: 8 (1d6 + 5) piercing. DC 13 Constitution save or poisoned and unconscious
  for 24 hours. Someone’s action wakes it.
monsters.couatl.constrict.name: Constrict
monsters.couatl.constrict.description: >-
  Melee +6, reach 10 ft, target up to Medium: 10 (2d6 + 3) bludgeoning. The target is grappled
  (escape DC 15) and restrained. Until it lets go, this attack can have no other target.
monsters.couatl.change-shape.name: Change Shape
monsters.couatl.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It takes the form’s AC, speeds, Strength, Dexterity
  and actions, and gains whatever else the form has, except class features and legendary or lair
  actions. It keeps its speech, and its Bite if the form can bite.

monsters.deva.name: Deva
monsters.deva.description: Medium celestial, lawful good.
monsters.deva.texts.armor: natural armor
monsters.deva.texts.languages: all
monsters.deva.magic-resistance.name: Magic Resistance
monsters.deva.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.deva.angelic-weapons.name: Angelic Weapons
monsters.deva.angelic-weapons.description: >-
  Its weapons count as magical. Their damage already includes 4d8 radiant.
monsters.deva.innate-spellcasting.name: Innate Spellcasting
monsters.deva.innate-spellcasting.description: >-
  By Charisma: save DC 17, +9 to hit. It needs only verbal components.


  **At will:** Detect Evil and Good.


  **1/day each:** Commune, Raise Dead.
monsters.deva.multiattack.name: Multiattack
monsters.deva.multiattack.description: Two Mace attacks.
monsters.deva.mace.name: Mace
monsters.deva.mace.description: >-
  Melee +8, reach 5 ft: 7 (1d6 + 4) bludgeoning plus 18 (4d8) radiant.
monsters.deva.healing-touch.name: Healing Touch (3/Day)
monsters.deva.healing-touch.description: >-
  Its touch heals another creature by 20 (4d8 + 2) and ends curses, disease, poison, blindness and
  deafness.
monsters.deva.change-shape.name: Change Shape
monsters.deva.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It takes the form’s AC, speeds, Strength, Dexterity
  and senses, and gains whatever else the form has, except class features and legendary or lair
  actions. It keeps its speech.

monsters.pegasus.name: Pegasus
monsters.pegasus.description: Large celestial, chaotic good.
monsters.pegasus.texts.languages: understands Celestial, Common, Elvish and Sylvan without speaking
monsters.pegasus.hooves.name: Hooves
monsters.pegasus.hooves.description: 'Melee +6, reach 5 ft: 11 (2d6 + 4) bludgeoning.'

monsters.planetar.name: Planetar
monsters.planetar.description: Large celestial, lawful good.
monsters.planetar.texts.armor: natural armor
monsters.planetar.texts.languages: all
monsters.planetar.divine-awareness.name: Divine Awareness
monsters.planetar.divine-awareness.description: It recognizes any lie that it hears.
monsters.planetar.magic-resistance.name: Magic Resistance
monsters.planetar.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.planetar.angelic-weapons.name: Angelic Weapons
monsters.planetar.angelic-weapons.description: >-
  Its weapons count as magical. Their damage already includes 5d8 radiant.
monsters.planetar.innate-spellcasting.name: Innate Spellcasting
monsters.planetar.innate-spellcasting.description: >-
  By Charisma: save DC 20, +12 to hit. It needs no material components.


  **At will:** Detect Evil and Good, Invisibility (self only).


  **3/day each:** Blade Barrier, Dispel Evil and Good, Flame Strike, Raise Dead.


  **1/day each:** Commune, Control Weather, Insect Plague.
monsters.planetar.multiattack.name: Multiattack
monsters.planetar.multiattack.description: Two Greatsword attacks.
monsters.planetar.greatsword.name: Greatsword
monsters.planetar.greatsword.description: >-
  Melee +12, reach 5 ft: 21 (4d6 + 7) slashing plus 22 (5d8) radiant.
monsters.planetar.healing-touch.name: Healing Touch (4/Day)
monsters.planetar.healing-touch.description: >-
  Its touch heals another creature by 30 (6d8 + 3) and ends curses, disease, poison, blindness and
  deafness.

monsters.solar.name: Solar
monsters.solar.description: Large celestial, lawful good.
monsters.solar.texts.armor: natural armor
monsters.solar.texts.languages: all
monsters.solar.divine-awareness.name: Divine Awareness
monsters.solar.divine-awareness.description: It recognizes any lie that it hears.
monsters.solar.magic-resistance.name: Magic Resistance
monsters.solar.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.solar.angelic-weapons.name: Angelic Weapons
monsters.solar.angelic-weapons.description: >-
  Its weapons count as magical. Their damage already includes 6d8 radiant.
monsters.solar.innate-spellcasting.name: Innate Spellcasting
monsters.solar.innate-spellcasting.description: >-
  By Charisma: save DC 25, +17 to hit. It needs no material components.


  **At will:** Detect Evil and Good, Invisibility (self only).


  **3/day each:** Blade Barrier, Dispel Evil and Good, Resurrection.


  **1/day each:** Commune, Control Weather.
monsters.solar.multiattack.name: Multiattack
monsters.solar.multiattack.description: Two Greatsword attacks.
monsters.solar.greatsword.name: Greatsword
monsters.solar.greatsword.description: >-
  Melee +15, reach 5 ft: 22 (4d6 + 8) slashing plus 27 (6d8) radiant.
monsters.solar.slaying-longbow.name: Slaying Longbow
monsters.solar.slaying-longbow.description: >-
  Ranged +13, range 150/600 ft: 15 (2d8 + 6) piercing plus 27 (6d8) radiant. A creature with 100 hit
  points or fewer makes a DC 15 Constitution save or dies.
monsters.solar.flying-sword.name: Flying Sword
monsters.solar.flying-sword.description: >-
  It lets its greatsword hover within 5 ft. While it sees the sword, a bonus action flies it up to
  50 ft to attack once or return. The sword counts as held, and falls if the solar dies.
monsters.solar.healing-touch.name: Healing Touch (4/Day)
monsters.solar.healing-touch.description: >-
  Its touch heals another creature by 40 (8d8 + 4) and ends curses, disease, poison, blindness and
  deafness.
monsters.solar.teleport.name: Teleport
monsters.solar.teleport.description: >-
  It teleports with its gear up to 120 ft, to a free space in sight.
monsters.solar.searing-burst.name: Searing Burst (Costs 2 Actions)
monsters.solar.searing-burst.description: >-
  Creatures that it picks within 10 ft: 14 (4d6) fire plus 14 (4d6) radiant, DC 23 Dexterity save
  for half.
monsters.solar.blinding-gaze.name: Blinding Gaze (Costs 3 Actions)
monsters.solar.blinding-gaze.description: >-
  One creature within 30 ft, if they see each other, makes a DC 15 Constitution save or is blinded
  until cured by magic such as Lesser Restoration.

monsters.unicorn.name: Unicorn
monsters.unicorn.description: Large celestial, lawful good.
monsters.unicorn.texts.languages: Celestial, Elvish, Sylvan
monsters.unicorn.magic-resistance.name: Magic Resistance
monsters.unicorn.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.unicorn.magic-weapons.name: Magic Weapons
monsters.unicorn.magic-weapons.description: Its weapon attacks count as magical.
monsters.unicorn.charge.name: Charge
monsters.unicorn.charge.description: >-
  After a straight run of 20 ft, a hit with its horn adds 2d8 damage, and the target makes a DC 15
  Strength save or falls prone.
monsters.unicorn.innate-spellcasting.name: Innate Spellcasting
monsters.unicorn.innate-spellcasting.description: >-
  By Charisma: save DC 14, +6 to hit. It needs no components.


  **At will:** Detect Evil and Good, Druidcraft, Pass Without Trace.


  **1/day each:** Calm Emotions, Dispel Evil and Good, Entangle.
monsters.unicorn.multiattack.name: Multiattack
monsters.unicorn.multiattack.description: 'Two attacks: Hooves, Horn.'
monsters.unicorn.hooves.name: Hooves
monsters.unicorn.hooves.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) bludgeoning.'
monsters.unicorn.horn.name: Horn
monsters.unicorn.horn.description: 'Melee +7, reach 5 ft: 8 (1d8 + 4) piercing.'
monsters.unicorn.healing-touch.name: Healing Touch (3/Day)
monsters.unicorn.healing-touch.description: >-
  Its horn heals another creature by 11 (2d8 + 2) and ends all disease and poison.
monsters.unicorn.teleport.name: Teleport (1/Day)
monsters.unicorn.teleport.description: >-
  It teleports up to 1 mile to a place that it knows well, with up to three willing creatures that
  it sees within 5 ft.
monsters.unicorn.legendary-hooves.name: Hooves
monsters.unicorn.legendary-hooves.description: One Hooves attack.
monsters.unicorn.shimmering-shield.name: Shimmering Shield (Costs 2 Actions)
monsters.unicorn.shimmering-shield.description: >-
  It or a creature that it sees within 60 ft has +2 AC until the unicorn’s next turn ends.
monsters.unicorn.heal-self.name: Heal Self (Costs 3 Actions)
monsters.unicorn.heal-self.description: It heals 11 (2d8 + 2).

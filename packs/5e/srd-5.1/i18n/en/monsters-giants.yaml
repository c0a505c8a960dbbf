monsters.cloud-giant.name: Cloud Giant
monsters.cloud-giant.description: Huge giant, neutral good or neutral evil.
monsters.cloud-giant.texts.armor: natural armor
monsters.cloud-giant.texts.languages: Common, Giant
monsters.cloud-giant.keen-smell.name: Keen Smell
monsters.cloud-giant.keen-smell.description: Advantage on Perception by smell.
monsters.cloud-giant.innate-spellcasting.name: Innate Spellcasting
monsters.cloud-giant.innate-spellcasting.description: >-
  By Charisma: save DC 15, +7 to hit. It needs no material components.


  **At will:** Detect Magic, Fog Cloud, Light.


  **3/day each:** Feather Fall, Fly, Misty Step, Telekinesis.


  **1/day each:** Control Weather, Gaseous Form.
monsters.cloud-giant.multiattack.name: Multiattack
monsters.cloud-giant.multiattack.description: Two Morningstar attacks.
monsters.cloud-giant.morningstar.name: Morningstar
monsters.cloud-giant.morningstar.description: 'Melee +12, reach 10 ft: 21 (3d8 + 8) piercing.'
monsters.cloud-giant.rock.name: Rock
monsters.cloud-giant.rock.description: 'Ranged +12, range 60/240 ft: 30 (4d10 + 8) bludgeoning.'

monsters.ettin.name: Ettin
monsters.ettin.description: Large giant, chaotic evil.
monsters.ettin.texts.armor: natural armor
monsters.ettin.texts.languages: Giant, Orc
monsters.ettin.wakeful.name: Wakeful
monsters.ettin.wakeful.description: One of its heads is always awake.
monsters.ettin.two-heads.name: Two Heads
monsters.ettin.two-heads.description: >-
  Advantage on Perception, and on saves against blindness, charm, deafness, fright, stunning and
  being knocked out.
monsters.ettin.multiattack.name: Multiattack
monsters.ettin.multiattack.description: 'Two attacks: Battleaxe, Morningstar.'
monsters.ettin.battleaxe.name: Battleaxe
monsters.ettin.battleaxe.description: 'Melee +7, reach 5 ft: 14 (2d8 + 5) slashing.'
monsters.ettin.morningstar.name: Morningstar
monsters.ettin.morningstar.description: 'Melee +7, reach 5 ft: 14 (2d8 + 5) piercing.'

monsters.fire-giant.name: Fire Giant
monsters.fire-giant.description: Huge giant, lawful evil.
monsters.fire-giant.texts.armor: plate armor
monsters.fire-giant.texts.languages: Giant
monsters.fire-giant.multiattack.name: Multiattack
monsters.fire-giant.multiattack.description: Two Greatsword attacks.
monsters.fire-giant.greatsword.name: Greatsword
monsters.fire-giant.greatsword.description: 'Melee +11, reach 10 ft: 28 (6d6 + 7) slashing.'
monsters.fire-giant.rock.name: Rock
monsters.fire-giant.rock.description: 'Ranged +11, range 60/240 ft: 29 (4d10 + 7) bludgeoning.'

monsters.frost-giant.name: Frost Giant
monsters.frost-giant.description: Huge giant, neutral evil.
monsters.frost-giant.texts.armor: patchwork armor
monsters.frost-giant.texts.languages: Giant
monsters.frost-giant.multiattack.name: Multiattack
monsters.frost-giant.multiattack.description: Two Greataxe attacks.
monsters.frost-giant.greataxe.name: Greataxe
monsters.frost-giant.greataxe.description: 'Melee +9, reach 10 ft: 25 (3d12 + 6) slashing.'
monsters.frost-giant.rock.name: Rock
monsters.frost-giant.rock.description: 'Ranged +9, range 60/240 ft: 28 (4d10 + 6) bludgeoning.'

monsters.hill-giant.name: Hill Giant
monsters.hill-giant.description: Huge giant, chaotic evil.
monsters.hill-giant.texts.armor: natural armor
monsters.hill-giant.texts.languages: Giant
monsters.hill-giant.multiattack.name: Multiattack
monsters.hill-giant.multiattack.description: Two Greatclub attacks.
monsters.hill-giant.greatclub.name: Greatclub
monsters.hill-giant.greatclub.description: 'Melee +8, reach 10 ft: 18 (3d8 + 5) bludgeoning.'
monsters.hill-giant.rock.name: Rock
monsters.hill-giant.rock.description: 'Ranged +8, range 60/240 ft: 21 (3d10 + 5) bludgeoning.'

monsters.ogre.name: Ogre
monsters.ogre.description: Large giant, chaotic evil.
monsters.ogre.texts.armor: hide armor
monsters.ogre.texts.languages: Common, Giant
monsters.ogre.greatclub.name: Greatclub
monsters.ogre.greatclub.description: 'Melee +6, reach 5 ft: 13 (2d8 + 4) bludgeoning.'
monsters.ogre.javelin.name: Javelin
monsters.ogre.javelin.description: >-
  Melee or ranged +6, reach 5 ft or range 30/120 ft: 11 (2d6 + 4) piercing.

monsters.oni.name: Oni
monsters.oni.description: Large giant, lawful evil.
monsters.oni.texts.armor: chain mail
monsters.oni.texts.languages: Common, Giant
monsters.oni.magic-weapons.name: Magic Weapons
monsters.oni.magic-weapons.description: Its weapon attacks count as magical.
monsters.oni.regeneration.name: Regeneration
monsters.oni.regeneration.description: It heals 10 as its turn starts, if above 0 hit points.
monsters.oni.innate-spellcasting.name: Innate Spellcasting
monsters.oni.innate-spellcasting.description: >-
  By Charisma: save DC 13, +5 to hit. It needs no material components.


  **At will:** Darkness, Invisibility.


  **1/day each:** Charm Person, Cone of Cold, Gaseous Form, Sleep.
monsters.oni.multiattack.name: Multiattack
monsters.oni.multiattack.description: Two Glaive attacks. Either may be Claw instead.
monsters.oni.claw.name: Claw (Oni Form Only)
monsters.oni.claw.description: 'Melee +7, reach 5 ft: 8 (1d8 + 4) slashing.'
monsters.oni.glaive.name: Glaive
monsters.oni.glaive.description: >-
  Melee +7, reach 10 ft: 15 (2d10 + 4) slashing. In a Small or Medium form it deals 9 (1d10 + 4)
  slashing.
monsters.oni.change-shape.name: Change Shape
monsters.oni.change-shape.description: >-
  It becomes a Small or Medium humanoid, a Large giant, or itself again, and reverts on death. Only
  its size and its glaive change. Use this for a humanoid form, whose glaive deals 1d10 + 4.

monsters.stone-giant.name: Stone Giant
monsters.stone-giant.description: Huge giant, neutral.
monsters.stone-giant.texts.armor: natural armor
monsters.stone-giant.texts.languages: Giant
monsters.stone-giant.stone-camouflage.name: Stone Camouflage
monsters.stone-giant.stone-camouflage.description: Advantage on Stealth among rocks.
monsters.stone-giant.multiattack.name: Multiattack
monsters.stone-giant.multiattack.description: Two Greatclub attacks.
monsters.stone-giant.greatclub.name: Greatclub
monsters.stone-giant.greatclub.description: 'Melee +9, reach 15 ft: 19 (3d8 + 6) bludgeoning.'
monsters.stone-giant.rock.name: Rock
monsters.stone-giant.rock.description: >-
  Ranged +9, range 60/240 ft: 28 (4d10 + 6) bludgeoning. DC 17 Strength save or fall prone.
monsters.stone-giant.rock-catching.name: Rock Catching
monsters.stone-giant.rock-catching.description: >-
  With a DC 10 Dexterity save it catches a hurled rock or the like, taking no bludgeoning damage.

monsters.storm-giant.name: Storm Giant
monsters.storm-giant.description: Huge giant, chaotic good.
monsters.storm-giant.texts.armor: scale mail
monsters.storm-giant.texts.languages: Common, Giant
monsters.storm-giant.amphibious.name: Amphibious
monsters.storm-giant.amphibious.description: It breathes both air and water.
monsters.storm-giant.innate-spellcasting.name: Innate Spellcasting
monsters.storm-giant.innate-spellcasting.description: >-
  By Charisma: save DC 17, +9 to hit. It needs no material components.


  **At will:** Detect Magic, Feather Fall, Levitate, Light.


  **3/day each:** Control Weather, Water Breathing.
monsters.storm-giant.multiattack.name: Multiattack
monsters.storm-giant.multiattack.description: Two Greatsword attacks.
monsters.storm-giant.greatsword.name: Greatsword
monsters.storm-giant.greatsword.description: 'Melee +14, reach 10 ft: 30 (6d6 + 9) slashing.'
monsters.storm-giant.rock.name: Rock
monsters.storm-giant.rock.description: 'Ranged +14, range 60/240 ft: 35 (4d12 + 9) bludgeoning.'
monsters.storm-giant.lightning-strike.name: Lightning Strike (Recharge 5–6)
monsters.storm-giant.lightning-strike.description: >-
  A bolt hits a point that it sees within 500 ft. All within 10 ft: 54 (12d8) lightning, DC 17
  Dexterity save for half.

monsters.troll.name: Troll
monsters.troll.description: Large giant, chaotic evil.
monsters.troll.texts.armor: natural armor
monsters.troll.texts.languages: Giant
monsters.troll.keen-smell.name: Keen Smell
monsters.troll.keen-smell.description: Advantage on Perception by smell.
monsters.troll.regeneration.name: Regeneration
monsters.troll.regeneration.description: >-
  It heals 10 as its turn starts, unless it took acid or fire damage since its last turn. It dies
  only by starting a turn at 0 hit points without healing.
monsters.troll.multiattack.name: Multiattack
monsters.troll.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.troll.bite.name: Bite
monsters.troll.bite.description: 'Melee +7, reach 5 ft: 7 (1d6 + 4) piercing.'
monsters.troll.claw.name: Claw
monsters.troll.claw.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) slashing.'

monsters.air-elemental.name: Air Elemental
monsters.air-elemental.description: Large elemental, neutral.
monsters.air-elemental.texts.languages: Auran
monsters.air-elemental.air-form.name: Air Form
monsters.air-elemental.air-form.description: >-
  It can share an enemy’s space, and slips through 1-inch gaps.
monsters.air-elemental.multiattack.name: Multiattack
monsters.air-elemental.multiattack.description: Two Slam attacks.
monsters.air-elemental.slam.name: Slam
monsters.air-elemental.slam.description: 'Melee +8, reach 5 ft: 14 (2d8 + 5) bludgeoning.'
monsters.air-elemental.whirlwind.name: Whirlwind (Recharge 4–6)
monsters.air-elemental.whirlwind.description: >-
  All in its space: 15 (3d8 + 2) bludgeoning, DC 13 Strength save for half. Those who fail are also
  flung 20 ft in a random direction and fall prone. Hitting an object adds 1d6 bludgeoning per 10 ft
  flown. A creature in the way makes a DC 13 Dexterity save or takes the same and falls prone.

monsters.azer.name: Azer
monsters.azer.description: Medium elemental, lawful neutral.
monsters.azer.texts.armor: natural armor, shield
monsters.azer.texts.languages: Ignan
monsters.azer.heated-weapons.name: Heated Weapons
monsters.azer.heated-weapons.description: >-
  Metal melee weapons in its hands add 1d6 fire, which their damage already includes.
monsters.azer.illumination.name: Illumination
monsters.azer.illumination.description: It gives 10 ft of bright light and 10 ft more of dim.
monsters.azer.heated-body.name: Heated Body
monsters.azer.heated-body.description: >-
  Touching it, or hitting it in melee from within 5 ft, deals 5 (1d10) fire.
monsters.azer.warhammer.name: Warhammer
monsters.azer.warhammer.description: >-
  Melee +5, reach 5 ft: 7 (1d8 + 3) bludgeoning plus 3 (1d6) fire. Two-handed: 8 (1d10 + 3) for the
  bludgeoning.

monsters.djinni.name: Djinni
monsters.djinni.description: Large elemental, chaotic good.
monsters.djinni.texts.armor: natural armor
monsters.djinni.texts.languages: Auran
monsters.djinni.elemental-demise.name: Elemental Demise
monsters.djinni.elemental-demise.description: On death its body vanishes, and only its gear remains.
monsters.djinni.innate-spellcasting.name: Innate Spellcasting
monsters.djinni.innate-spellcasting.description: >-
  By Charisma: save DC 17, +9 to hit. It needs no material components.


  **At will:** Detect Evil and Good, Detect Magic, Thunderwave.


  **3/day each:** Create Food and Water (or wine), Tongues, Wind Walk.


  **1/day each:** Conjure Elemental (air elemental only), Creation, Gaseous Form, Invisibility,
  Major Image, Plane Shift.
monsters.djinni.multiattack.name: Multiattack
monsters.djinni.multiattack.description: Three Scimitar attacks.
monsters.djinni.scimitar.name: Scimitar
monsters.djinni.scimitar.description: >-
  Melee +9, reach 5 ft: 12 (2d6 + 5) slashing plus 3 (1d6) lightning.
monsters.djinni.scimitar-thunder.name: Scimitar (Thunder)
monsters.djinni.scimitar-thunder.description: >-
  Melee +9, reach 5 ft: 12 (2d6 + 5) slashing plus 3 (1d6) thunder, if it prefers that to lightning.
monsters.djinni.create-whirlwind.name: Create Whirlwind
monsters.djinni.create-whirlwind.description: >-
  A whirlwind 10 ft wide and 30 ft tall forms within 120 ft, lasting while it concentrates and keeps
  it in sight. Anyone else who enters makes a DC 18 Strength save or is restrained. An action moves
  it 60 ft with its captives. An action and a DC 18 Strength check frees one.

monsters.dust-mephit.name: Dust Mephit
monsters.dust-mephit.description: Small elemental, neutral evil.
monsters.dust-mephit.texts.languages: Auran, Terran
monsters.dust-mephit.death-burst.name: Death Burst
monsters.dust-mephit.death-burst.description: >-
  It bursts on death. All within 5 ft make a DC 10 Constitution save or are blinded for 1 minute,
  saving again on each of their turns.
monsters.dust-mephit.innate-spellcasting.name: Innate Spellcasting
monsters.dust-mephit.innate-spellcasting.description: >-
  By Charisma: save DC 10, +2 to hit. It needs no material components.


  **1/day:** Sleep.
monsters.dust-mephit.claws.name: Claws
monsters.dust-mephit.claws.description: 'Melee +4, reach 5 ft: 4 (1d4 + 2) slashing.'
monsters.dust-mephit.blinding-breath.name: Blinding Breath (Recharge 6)
monsters.dust-mephit.blinding-breath.description: >-
  15 ft cone: DC 10 Dexterity save or blinded for 1 minute. A victim saves again as each of its
  turns ends.

monsters.earth-elemental.name: Earth Elemental
monsters.earth-elemental.description: Large elemental, neutral.
monsters.earth-elemental.texts.armor: natural armor
monsters.earth-elemental.texts.languages: Terran
monsters.earth-elemental.earth-glide.name: Earth Glide
monsters.earth-elemental.earth-glide.description: >-
  It burrows through natural, nonmagical earth and stone, leaving no trace.
monsters.earth-elemental.siege-monster.name: Siege Monster
monsters.earth-elemental.siege-monster.description: >-
  Objects and structures take double damage from it.
monsters.earth-elemental.multiattack.name: Multiattack
monsters.earth-elemental.multiattack.description: Two Slam attacks.
monsters.earth-elemental.slam.name: Slam
monsters.earth-elemental.slam.description: 'Melee +8, reach 10 ft: 14 (2d8 + 5) bludgeoning.'

monsters.efreeti.name: Efreeti
monsters.efreeti.description: Large elemental, lawful evil.
monsters.efreeti.texts.armor: natural armor
monsters.efreeti.texts.languages: Ignan
monsters.efreeti.elemental-demise.name: Elemental Demise
monsters.efreeti.elemental-demise.description: >-
  On death its body vanishes, and only its gear remains.
monsters.efreeti.innate-spellcasting.name: Innate Spellcasting
monsters.efreeti.innate-spellcasting.description: >-
  By Charisma: save DC 15, +7 to hit. It needs no material components.


  **At will:** Detect Magic.


  **3/day each:** Enlarge/Reduce, Tongues.


  **1/day each:** Conjure Elemental (fire elemental only), Gaseous Form, Invisibility, Major Image,
  Plane Shift, Wall of Fire.
monsters.efreeti.multiattack.name: Multiattack
monsters.efreeti.multiattack.description: Two Scimitar attacks.
monsters.efreeti.multiattack-ranged.name: Multiattack (Ranged)
monsters.efreeti.multiattack-ranged.description: Two Hurl Flame attacks.
monsters.efreeti.scimitar.name: Scimitar
monsters.efreeti.scimitar.description: >-
  Melee +10, reach 5 ft: 13 (2d6 + 6) slashing plus 7 (2d6) fire.
monsters.efreeti.hurl-flame.name: Hurl Flame
monsters.efreeti.hurl-flame.description: 'Ranged spell +7, range 120 ft: 17 (5d6) fire.'

monsters.fire-elemental.name: Fire Elemental
monsters.fire-elemental.description: Large elemental, neutral.
monsters.fire-elemental.texts.languages: Ignan
monsters.fire-elemental.fire-form.name: Fire Form
monsters.fire-elemental.fire-form.description: >-
  Touching it, or hitting it in melee from within 5 ft, deals 5 (1d10) fire. It slips through 1-inch
  gaps and can share an enemy’s space. Entering one (once a turn) deals the same and sets the
  creature alight, for that damage again as each of its turns starts, until doused with an action.
monsters.fire-elemental.illumination.name: Illumination
monsters.fire-elemental.illumination.description: >-
  It gives 30 ft of bright light and 30 ft more of dim.
monsters.fire-elemental.water-susceptibility.name: Water Susceptibility
monsters.fire-elemental.water-susceptibility.description: >-
  It takes 1 cold per 5 ft that it moves in water, and per gallon thrown on it.
monsters.fire-elemental.multiattack.name: Multiattack
monsters.fire-elemental.multiattack.description: Two Touch attacks.
monsters.fire-elemental.touch.name: Touch
monsters.fire-elemental.touch.description: >-
  Melee +6, reach 5 ft: 10 (2d6 + 3) fire. The target ignites, taking 5 (1d10) fire as each of its
  turns starts until doused with an action.

monsters.gargoyle.name: Gargoyle
monsters.gargoyle.description: Medium elemental, chaotic evil.
monsters.gargoyle.texts.armor: natural armor
monsters.gargoyle.texts.languages: Terran
monsters.gargoyle.false-appearance.name: False Appearance
monsters.gargoyle.false-appearance.description: Keeping still, it passes perfectly for a statue.
monsters.gargoyle.multiattack.name: Multiattack
monsters.gargoyle.multiattack.description: 'Two attacks: Bite, Claws.'
monsters.gargoyle.bite.name: Bite
monsters.gargoyle.bite.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.gargoyle.claws.name: Claws
monsters.gargoyle.claws.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) slashing.'

monsters.ice-mephit.name: Ice Mephit
monsters.ice-mephit.description: Small elemental, neutral evil.
monsters.ice-mephit.texts.languages: Aquan, Auran
monsters.ice-mephit.death-burst.name: Death Burst
monsters.ice-mephit.death-burst.description: >-
  It bursts on death. All within 5 ft: 4 (1d8) slashing, DC 10 Dexterity save for half.
monsters.ice-mephit.false-appearance.name: False Appearance
monsters.ice-mephit.false-appearance.description: >-
  Keeping still, it passes perfectly for a shard of ice.
monsters.ice-mephit.innate-spellcasting.name: Innate Spellcasting
monsters.ice-mephit.innate-spellcasting.description: >-
  By Charisma: save DC 11, +3 to hit. It needs no material components.


  **1/day:** Fog Cloud.
monsters.ice-mephit.claws.name: Claws
monsters.ice-mephit.claws.description: >-
  Melee +3, reach 5 ft: 3 (1d4 + 1) slashing plus 2 (1d4) cold.
monsters.ice-mephit.frost-breath.name: Frost Breath (Recharge 6)
monsters.ice-mephit.frost-breath.description: >-
  15 ft cone: 5 (2d4) cold, DC 10 Dexterity save for half.

monsters.invisible-stalker.name: Invisible Stalker
monsters.invisible-stalker.description: Medium elemental, neutral.
monsters.invisible-stalker.texts.languages: Auran; understands Common without speaking
monsters.invisible-stalker.invisibility.name: Invisibility
monsters.invisible-stalker.invisibility.description: It is always invisible.
monsters.invisible-stalker.faultless-tracker.name: Faultless Tracker
monsters.invisible-stalker.faultless-tracker.description: >-
  It knows where its summoner is, and how far and which way its assigned quarry is on the same
  plane.
monsters.invisible-stalker.multiattack.name: Multiattack
monsters.invisible-stalker.multiattack.description: Two Slam attacks.
monsters.invisible-stalker.slam.name: Slam
monsters.invisible-stalker.slam.description: 'Melee +6, reach 5 ft: 10 (2d6 + 3) bludgeoning.'

monsters.magma-mephit.name: Magma Mephit
monsters.magma-mephit.description: Small elemental, neutral evil.
monsters.magma-mephit.texts.languages: Ignan, Terran
monsters.magma-mephit.death-burst.name: Death Burst
monsters.magma-mephit.death-burst.description: >-
  It bursts on death. All within 5 ft: 7 (2d6) fire, DC 11 Dexterity save for half.
monsters.magma-mephit.false-appearance.name: False Appearance
monsters.magma-mephit.false-appearance.description: >-
  Keeping still, it passes perfectly for a lump of magma.
monsters.magma-mephit.innate-spellcasting.name: Innate Spellcasting
monsters.magma-mephit.innate-spellcasting.description: >-
  By Charisma: save DC 10, +2 to hit. It needs no material components.


  **1/day:** Heat Metal.
monsters.magma-mephit.claws.name: Claws
monsters.magma-mephit.claws.description: >-
  Melee +3, reach 5 ft: 3 (1d4 + 1) slashing plus 2 (1d4) fire.
monsters.magma-mephit.fire-breath.name: Fire Breath (Recharge 6)
monsters.magma-mephit.fire-breath.description: >-
  15 ft cone: 7 (2d6) fire, DC 11 Dexterity save for half.

monsters.magmin.name: Magmin
monsters.magmin.description: Small elemental, chaotic neutral.
monsters.magmin.texts.armor: natural armor
monsters.magmin.texts.languages: Ignan
monsters.magmin.death-burst.name: Death Burst
monsters.magmin.death-burst.description: >-
  It bursts on death, igniting unattended objects. All within 10 ft: 7 (2d6) fire, DC 11 Dexterity
  save for half.
monsters.magmin.ignited-illumination.name: Ignited Illumination
monsters.magmin.ignited-illumination.description: >-
  Bonus action: light or douse its flames, which give 10 ft of bright light and 10 ft more of dim.
monsters.magmin.touch.name: Touch
monsters.magmin.touch.description: >-
  Melee +4, reach 5 ft: 7 (2d6) fire. The target ignites, taking 3 (1d6) fire as each of its turns
  ends until doused with an action.

monsters.salamander.name: Salamander
monsters.salamander.description: Large elemental, neutral evil.
monsters.salamander.texts.armor: natural armor
monsters.salamander.texts.languages: Ignan
monsters.salamander.heated-weapons.name: Heated Weapons
monsters.salamander.heated-weapons.description: >-
  Metal melee weapons in its hands add 1d6 fire, which their damage already includes.
monsters.salamander.heated-body.name: Heated Body
monsters.salamander.heated-body.description: >-
  Touching it, or hitting it in melee from within 5 ft, deals 7 (2d6) fire.
monsters.salamander.multiattack.name: Multiattack
monsters.salamander.multiattack.description: 'Two attacks: Spear, Tail.'
monsters.salamander.spear.name: Spear
monsters.salamander.spear.description: >-
  Melee or ranged +7, reach 5 ft or range 20/60 ft: 11 (2d6 + 4) piercing plus 3 (1d6) fire.
  Two-handed: 13 (2d8 + 4) for the piercing.
monsters.salamander.tail.name: Tail
monsters.salamander.tail.description: >-
  Melee +7, reach 10 ft: 11 (2d6 + 4) bludgeoning plus 7 (2d6) fire. The target is grappled (escape
  DC 14) and restrained. Until it lets go, this attack always hits that target and can have no
  other.

monsters.steam-mephit.name: Steam Mephit
monsters.steam-mephit.description: Small elemental, neutral evil.
monsters.steam-mephit.texts.languages: Aquan, Ignan
monsters.steam-mephit.death-burst.name: Death Burst
monsters.steam-mephit.death-burst.description: >-
  It bursts on death. All within 5 ft make a DC 10 Dexterity save or take 4 (1d8) fire.
monsters.steam-mephit.innate-spellcasting.name: Innate Spellcasting
monsters.steam-mephit.innate-spellcasting.description: >-
  By Charisma: save DC 11, +3 to hit. It needs no material components.


  **1/day:** Blur.
monsters.steam-mephit.claws.name: Claws
monsters.steam-mephit.claws.description: 'Melee +2, reach 5 ft: 2 (1d4) slashing plus 2 (1d4) fire.'
monsters.steam-mephit.steam-breath.name: Steam Breath (Recharge 6)
monsters.steam-mephit.steam-breath.description: >-
  15 ft cone: 4 (1d8) fire, DC 10 Dexterity save for half.

monsters.water-elemental.name: Water Elemental
monsters.water-elemental.description: Large elemental, neutral.
monsters.water-elemental.texts.armor: natural armor
monsters.water-elemental.texts.languages: Aquan
monsters.water-elemental.water-form.name: Water Form
monsters.water-elemental.water-form.description: >-
  It can share an enemy’s space, and slips through 1-inch gaps.
monsters.water-elemental.freeze.name: Freeze
monsters.water-elemental.freeze.description: >-
  Cold damage cuts its speed by 20 ft until its next turn ends.
monsters.water-elemental.freeze.followUps.freeze.name: Partly freeze
monsters.water-elemental.multiattack.name: Multiattack
monsters.water-elemental.multiattack.description: Two Slam attacks.
monsters.water-elemental.slam.name: Slam
monsters.water-elemental.slam.description: 'Melee +7, reach 5 ft: 13 (2d8 + 4) bludgeoning.'
monsters.water-elemental.whelm.name: Whelm (Recharge 4–6)
monsters.water-elemental.whelm.description: >-
  All in its space make a DC 15 Strength save to be pushed clear, or take 13 (2d8 + 4) bludgeoning
  and, if no bigger than Large, are grappled (escape DC 14), restrained and underwater. They take
  that damage again as each of its turns starts. It holds one Large or two smaller creatures. An
  action and a DC 14 Strength check from within 5 ft pulls one out.

monsters.xorn.name: Xorn
monsters.xorn.description: Medium elemental, neutral.
monsters.xorn.texts.armor: natural armor
monsters.xorn.texts.languages: Terran
monsters.xorn.earth-glide.name: Earth Glide
monsters.xorn.earth-glide.description: >-
  It burrows through natural, nonmagical earth and stone, leaving no trace.
monsters.xorn.stone-camouflage.name: Stone Camouflage
monsters.xorn.stone-camouflage.description: Advantage on Stealth among rocks.
monsters.xorn.treasure-sense.name: Treasure Sense
monsters.xorn.treasure-sense.description: >-
  It smells exactly where gems and precious metals are within 60 ft.
monsters.xorn.multiattack.name: Multiattack
monsters.xorn.multiattack.description: 'Four attacks: Claw ×3, Bite.'
monsters.xorn.bite.name: Bite
monsters.xorn.bite.description: 'Melee +6, reach 5 ft: 13 (3d6 + 3) piercing.'
monsters.xorn.claw.name: Claw
monsters.xorn.claw.description: 'Melee +6, reach 5 ft: 6 (1d6 + 3) slashing.'

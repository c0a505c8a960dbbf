monsters.androsphinx.name: Androsphinx
monsters.androsphinx.description: Large monstrosity, lawful neutral.
monsters.androsphinx.texts.armor: natural armor
monsters.androsphinx.texts.languages: Common, Sphinx
monsters.androsphinx.inscrutable.name: Inscrutable
monsters.androsphinx.inscrutable.description: >-
  Its thoughts and emotions cannot be read, and it may refuse any divination spell. Insight checks
  about its motives have disadvantage.
monsters.androsphinx.magic-weapons.name: Magic Weapons
monsters.androsphinx.magic-weapons.description: Its weapon attacks count as magical.
monsters.androsphinx.cast-a-spell.name: Cast a Spell (Costs 3 Actions)
monsters.androsphinx.cast-a-spell.description: It casts a prepared spell, spending a slot as usual.
monsters.androsphinx.spellcasting.name: Spellcasting
monsters.androsphinx.spellcasting.description: >-
  12th-level cleric, by Wisdom: save DC 18, +10 to hit. It needs no material components.
monsters.androsphinx.multiattack.name: Multiattack
monsters.androsphinx.multiattack.description: Two Claw attacks.
monsters.androsphinx.claw.name: Claw
monsters.androsphinx.claw.description: 'Melee +12, reach 5 ft: 17 (2d10 + 6) slashing.'
monsters.androsphinx.roar.name: Roar (3/Day)
monsters.androsphinx.roar.description: >-
  Each roar between long rests is louder than the last: First, Second, then Third Roar.
monsters.androsphinx.first-roar.name: First Roar
monsters.androsphinx.first-roar.description: >-
  All who hear it within 500 ft make a DC 18 Wisdom save or are frightened for 1 minute, saving
  again as their turns end.
monsters.androsphinx.second-roar.name: Second Roar
monsters.androsphinx.second-roar.description: >-
  All who hear it within 500 ft make a DC 18 Wisdom save or are deafened, frightened and paralyzed
  for 1 minute, saving again as their turns end.
monsters.androsphinx.third-roar.name: Third Roar
monsters.androsphinx.third-roar.description: >-
  All who hear it within 500 ft: 44 (8d10) thunder, DC 18 Constitution save for half. Those who fail
  also fall prone.
monsters.androsphinx.claw-attack.name: Claw Attack
monsters.androsphinx.claw-attack.description: One Claw attack.
monsters.androsphinx.teleport.name: Teleport (Costs 2 Actions)
monsters.androsphinx.teleport.description: >-
  It teleports with its gear up to 120 ft, to a free space in sight.

monsters.ankheg.name: Ankheg
monsters.ankheg.description: Large monstrosity, unaligned.
monsters.ankheg.texts.armor: natural armor, 11 while prone
monsters.ankheg.bite.name: Bite
monsters.ankheg.bite.description: >-
  Melee +5, reach 5 ft: 10 (2d6 + 3) slashing plus 3 (1d6) acid. A creature up to Large is grappled
  (escape DC 13). The ankheg can then bite only that creature, with advantage.
monsters.ankheg.acid-spray.name: Acid Spray (Recharge 6)
monsters.ankheg.acid-spray.description: >-
  30 ft line, 5 ft wide: 10 (3d6) acid, DC 13 Dexterity save for half. Not while it is grappling.

monsters.basilisk.name: Basilisk
monsters.basilisk.description: Medium monstrosity, unaligned.
monsters.basilisk.texts.armor: natural armor
monsters.basilisk.petrifying-gaze.name: Petrifying Gaze
monsters.basilisk.petrifying-gaze.description: >-
  A creature starting its turn within 30 ft and meeting its gaze makes a DC 12 Constitution save or
  is restrained, and petrified if it fails again as its next turn ends. Greater Restoration undoes
  it. The gaze stops while it is incapacitated. A creature that is not surprised may look away for
  the round instead, and cannot see it meanwhile. Its own reflection, within 30 ft in bright light,
  turns the gaze on itself.
monsters.basilisk.bite.name: Bite
monsters.basilisk.bite.description: >-
  Melee +5, reach 5 ft: 10 (2d6 + 3) piercing plus 7 (2d6) poison.

monsters.behir.name: Behir
monsters.behir.description: Huge monstrosity, neutral evil.
monsters.behir.texts.armor: natural armor
monsters.behir.texts.languages: Draconic
monsters.behir.multiattack.name: Multiattack
monsters.behir.multiattack.description: 'Two attacks: Bite, Constrict.'
monsters.behir.bite.name: Bite
monsters.behir.bite.description: 'Melee +10, reach 10 ft: 22 (3d10 + 6) piercing.'
monsters.behir.constrict.name: Constrict
monsters.behir.constrict.description: >-
  Melee +10, reach 5 ft, target up to Large: 17 (2d10 + 6) bludgeoning plus 17 (2d10 + 6) slashing.
  The target is grappled (escape DC 16) and restrained. It holds one at a time.
monsters.behir.lightning-breath.name: Lightning Breath (Recharge 5–6)
monsters.behir.lightning-breath.description: >-
  20 ft line, 5 ft wide: 66 (12d10) lightning, DC 16 Dexterity save for half.
monsters.behir.swallow.name: Swallow
monsters.behir.swallow.description: >-
  It bites a creature up to Medium that it is grappling, and a hit swallows it, ending the grapple.
  The victim is blinded, restrained and in total cover, and takes 21 (6d6) acid as each of the
  monster’s turns starts. It holds one victim at a time. After 30 damage from inside in one turn, it
  makes a DC 14 Constitution save or spits all out, prone, within 10 ft. Crawling out of its corpse
  takes 15 ft of movement.

monsters.bulette.name: Bulette
monsters.bulette.description: Large monstrosity, unaligned.
monsters.bulette.texts.armor: natural armor
monsters.bulette.standing-leap.name: Standing Leap
monsters.bulette.standing-leap.description: >-
  It jumps 30 ft far or 15 ft high, even from a standstill.
monsters.bulette.bite.name: Bite
monsters.bulette.bite.description: 'Melee +7, reach 5 ft: 30 (4d12 + 4) piercing.'
monsters.bulette.deadly-leap.name: Deadly Leap
monsters.bulette.deadly-leap.description: >-
  After a jump of 15 ft or more it lands on creatures: 14 (3d6 + 4) bludgeoning plus 14 (3d6 + 4)
  slashing, DC 16 Strength or Dexterity save (their choice) for half. Those who fail fall prone. The
  rest are pushed 5 ft clear, or fall prone if there is no room.

monsters.centaur.name: Centaur
monsters.centaur.description: Large monstrosity, neutral good.
monsters.centaur.texts.languages: Elvish, Sylvan
monsters.centaur.charge.name: Charge
monsters.centaur.charge.description: >-
  After a straight run of 30 ft, a hit with its pike adds 3d6 damage.
monsters.centaur.multiattack.name: Multiattack
monsters.centaur.multiattack.description: 'Two attacks: Pike, Hooves.'
monsters.centaur.multiattack-ranged.name: Multiattack (Ranged)
monsters.centaur.multiattack-ranged.description: Two Longbow attacks.
monsters.centaur.pike.name: Pike
monsters.centaur.pike.description: 'Melee +6, reach 10 ft: 9 (1d10 + 4) piercing.'
monsters.centaur.hooves.name: Hooves
monsters.centaur.hooves.description: 'Melee +6, reach 5 ft: 11 (2d6 + 4) bludgeoning.'
monsters.centaur.longbow.name: Longbow
monsters.centaur.longbow.description: 'Ranged +4, range 150/600 ft: 6 (1d8 + 2) piercing.'

monsters.chimera.name: Chimera
monsters.chimera.description: Large monstrosity, chaotic evil.
monsters.chimera.texts.armor: natural armor
monsters.chimera.texts.languages: understands Draconic without speaking
monsters.chimera.multiattack.name: Multiattack
monsters.chimera.multiattack.description: >-
  Three attacks: Bite, Horns, Claws. Fire Breath, if charged, may replace Bite or Horns.
monsters.chimera.bite.name: Bite
monsters.chimera.bite.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) piercing.'
monsters.chimera.horns.name: Horns
monsters.chimera.horns.description: 'Melee +7, reach 5 ft: 10 (1d12 + 4) bludgeoning.'
monsters.chimera.claws.name: Claws
monsters.chimera.claws.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) slashing.'
monsters.chimera.fire-breath.name: Fire Breath (Recharge 5–6)
monsters.chimera.fire-breath.description: >-
  15 ft cone: 31 (7d8) fire, DC 15 Dexterity save for half.

monsters.cockatrice.name: Cockatrice
monsters.cockatrice.description: Small monstrosity, unaligned.
monsters.cockatrice.bite.name: Bite
monsters.cockatrice.bite.description: >-
  Melee +3, reach 5 ft: 3 (1d4 + 1) piercing. The target makes a DC 11 Constitution save or is
  restrained, and petrified if it fails again as its next turn ends. The stone lasts 24 hours.

monsters.darkmantle.name: Darkmantle
monsters.darkmantle.description: Small monstrosity, unaligned.
monsters.darkmantle.echolocation.name: Echolocation
monsters.darkmantle.echolocation.description: It loses its blindsight while deafened.
monsters.darkmantle.false-appearance.name: False Appearance
monsters.darkmantle.false-appearance.description: >-
  Keeping still, it passes perfectly for a natural cave formation.
monsters.darkmantle.crush.name: Crush
monsters.darkmantle.crush.description: >-
  Melee +5, reach 5 ft: 6 (1d6 + 3) bludgeoning. It attaches, moving with the target and attacking
  only it, with advantage. If this attack had advantage it covers the head of a target up to Medium,
  blinding and smothering. It lets go for 5 ft of movement, or to an action and a DC 13 Strength
  check.
monsters.darkmantle.darkness-aura.name: Darkness Aura (1/Day)
monsters.darkmantle.darkness-aura.description: >-
  Magical darkness surrounds it for 15 ft while it concentrates, up to 10 minutes. Darkvision and
  natural light fail there, and light from spells up to 2nd level is dispelled.

monsters.death-dog.name: Death Dog
monsters.death-dog.description: Medium monstrosity, neutral evil.
monsters.death-dog.two-headed.name: Two-Headed
monsters.death-dog.two-headed.description: >-
  Advantage on Perception, and on saves against blindness, charm, deafness, fright, stunning and
  being knocked out.
monsters.death-dog.multiattack.name: Multiattack
monsters.death-dog.multiattack.description: Two Bite attacks.
monsters.death-dog.bite.name: Bite
monsters.death-dog.bite.description: >-
  Melee +4, reach 5 ft: 5 (1d6 + 2) piercing. DC 12 Constitution save or poisoned by a disease until
  cured. It saves every 24 hours or loses 1d10 from its hit point maximum for as long, dying at 0.

monsters.doppelganger.name: Doppelganger
monsters.doppelganger.description: Medium monstrosity (shapechanger), unaligned.
monsters.doppelganger.texts.languages: Common
monsters.doppelganger.shapechanger.name: Shapechanger
monsters.doppelganger.shapechanger.description: >-
  Action: become a Small or Medium humanoid that it has seen, or itself again. Only its size
  changes. Its gear does not change, and it reverts on death.
monsters.doppelganger.ambusher.name: Ambusher
monsters.doppelganger.ambusher.description: >-
  In round one it has advantage to hit anyone it surprised.
monsters.doppelganger.surprise-attack.name: Surprise Attack
monsters.doppelganger.surprise-attack.description: >-
  In round one, its hits on anyone it surprised add 3d6.
monsters.doppelganger.multiattack.name: Multiattack
monsters.doppelganger.multiattack.description: Two Slam attacks.
monsters.doppelganger.slam.name: Slam
monsters.doppelganger.slam.description: 'Melee +6, reach 5 ft: 7 (1d6 + 4) bludgeoning.'
monsters.doppelganger.read-thoughts.name: Read Thoughts
monsters.doppelganger.read-thoughts.description: >-
  While it concentrates, it reads the surface thoughts of one creature within 60 ft, with advantage
  on Insight, Deception, Intimidation and Persuasion against it. Thin lead, 2 inches of metal, 2 ft
  of stone or 3 ft of wood or earth blocks this.

monsters.drider.name: Drider
monsters.drider.description: Large monstrosity, chaotic evil.
monsters.drider.texts.armor: natural armor
monsters.drider.texts.languages: Elvish, Undercommon
monsters.drider.fey-ancestry.name: Fey Ancestry
monsters.drider.fey-ancestry.description: >-
  Advantage on saves against charm. Magical sleep has no effect on it.
monsters.drider.spider-climb.name: Spider Climb
monsters.drider.spider-climb.description: It climbs walls and ceilings without checks.
monsters.drider.sunlight-sensitivity.name: Sunlight Sensitivity
monsters.drider.sunlight-sensitivity.description: >-
  Sunlight gives it disadvantage on attacks and on Perception by sight.
monsters.drider.web-walker.name: Web Walker
monsters.drider.web-walker.description: Webs do not hinder it.
monsters.drider.innate-spellcasting.name: Innate Spellcasting
monsters.drider.innate-spellcasting.description: >-
  By Wisdom: save DC 13, +5 to hit. It needs no material components.


  **At will:** Dancing Lights.


  **1/day each:** Darkness, Faerie Fire.
monsters.drider.multiattack.name: Multiattack
monsters.drider.multiattack.description: Three Longsword attacks. Bite may replace one attack.
monsters.drider.multiattack-ranged.name: Multiattack (Ranged)
monsters.drider.multiattack-ranged.description: Three Longbow attacks.
monsters.drider.bite.name: Bite
monsters.drider.bite.description: 'Melee +6, reach 5 ft: 2 (1d4) piercing plus 9 (2d8) poison.'
monsters.drider.longsword.name: Longsword
monsters.drider.longsword.description: >-
  Melee +6, reach 5 ft: 7 (1d8 + 3) slashing. Two-handed: 8 (1d10 + 3).
monsters.drider.longbow.name: Longbow
monsters.drider.longbow.description: >-
  Ranged +6, range 150/600 ft: 7 (1d8 + 3) piercing plus 4 (1d8) poison.

monsters.ettercap.name: Ettercap
monsters.ettercap.description: Medium monstrosity, neutral evil.
monsters.ettercap.texts.armor: natural armor
monsters.ettercap.spider-climb.name: Spider Climb
monsters.ettercap.spider-climb.description: It climbs walls and ceilings without checks.
monsters.ettercap.web-sense.name: Web Sense
monsters.ettercap.web-sense.description: >-
  Touching a web, it knows exactly where anyone else touching that web is.
monsters.ettercap.web-walker.name: Web Walker
monsters.ettercap.web-walker.description: Webs do not hinder it.
monsters.ettercap.multiattack.name: Multiattack
monsters.ettercap.multiattack.description: 'Two attacks: Bite, Claws.'
monsters.ettercap.bite.name: Bite
monsters.ettercap.bite.description: >-
  Melee +4, reach 5 ft: 6 (1d8 + 2) piercing plus 4 (1d8) poison. The target makes a DC 11
  Constitution save or is poisoned for 1 minute. It saves again as each of its turns ends.
monsters.ettercap.claws.name: Claws
monsters.ettercap.claws.description: 'Melee +4, reach 5 ft: 7 (2d4 + 2) slashing.'
monsters.ettercap.web.name: Web (Recharge 5–6)
monsters.ettercap.web.description: >-
  Ranged +4, range 30/60 ft, target up to Large: the target is restrained until the web is broken,
  by an action and a DC 11 Strength check or by damage: AC 10, 5 hit points, vulnerable to fire,
  immune to bludgeoning, poison and psychic.

monsters.gorgon.name: Gorgon
monsters.gorgon.description: Large monstrosity, unaligned.
monsters.gorgon.texts.armor: natural armor
monsters.gorgon.trampling-charge.name: Trampling Charge
monsters.gorgon.trampling-charge.description: >-
  After a straight run of 20 ft, a hit with its gore forces a DC 16 Strength save against falling
  prone. It may then attack a prone target with its hooves as a bonus action.
monsters.gorgon.gore.name: Gore
monsters.gorgon.gore.description: 'Melee +8, reach 5 ft: 18 (2d12 + 5) piercing.'
monsters.gorgon.hooves.name: Hooves
monsters.gorgon.hooves.description: 'Melee +8, reach 5 ft: 16 (2d10 + 5) bludgeoning.'
monsters.gorgon.petrifying-breath.name: Petrifying Breath (Recharge 5–6)
monsters.gorgon.petrifying-breath.description: >-
  30 ft cone: each creature makes a DC 13 Constitution save or is restrained, and petrified if it
  fails again as its next turn ends. Greater Restoration undoes it.

monsters.grick.name: Grick
monsters.grick.description: Medium monstrosity, neutral.
monsters.grick.texts.armor: natural armor
monsters.grick.stone-camouflage.name: Stone Camouflage
monsters.grick.stone-camouflage.description: Advantage on Stealth among rocks.
monsters.grick.multiattack.name: Multiattack
monsters.grick.multiattack.description: Tentacles, and on a hit Beak against the same target.
monsters.grick.tentacles.name: Tentacles
monsters.grick.tentacles.description: 'Melee +4, reach 5 ft: 9 (2d6 + 2) slashing.'
monsters.grick.beak.name: Beak
monsters.grick.beak.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'

monsters.griffon.name: Griffon
monsters.griffon.description: Large monstrosity, unaligned.
monsters.griffon.keen-sight.name: Keen Sight
monsters.griffon.keen-sight.description: Advantage on Perception by sight.
monsters.griffon.multiattack.name: Multiattack
monsters.griffon.multiattack.description: 'Two attacks: Beak, Claws.'
monsters.griffon.beak.name: Beak
monsters.griffon.beak.description: 'Melee +6, reach 5 ft: 8 (1d8 + 4) piercing.'
monsters.griffon.claws.name: Claws
monsters.griffon.claws.description: 'Melee +6, reach 5 ft: 11 (2d6 + 4) slashing.'

monsters.guardian-naga.name: Guardian Naga
monsters.guardian-naga.description: Large monstrosity, lawful good.
monsters.guardian-naga.texts.armor: natural armor
monsters.guardian-naga.texts.languages: Celestial, Common
monsters.guardian-naga.rejuvenation.name: Rejuvenation
monsters.guardian-naga.rejuvenation.description: >-
  It revives at full health 1d6 days after dying. Only Wish prevents this.
monsters.guardian-naga.spellcasting.name: Spellcasting
monsters.guardian-naga.spellcasting.description: >-
  11th-level cleric, by Wisdom: save DC 16, +8 to hit. It needs only verbal components.
monsters.guardian-naga.bite.name: Bite
monsters.guardian-naga.bite.description: >-
  Melee +8, reach 10 ft: 8 (1d8 + 4) piercing. Also 45 (10d8) poison, DC 15 Constitution save for
  half.
monsters.guardian-naga.spit-poison.name: Spit Poison
monsters.guardian-naga.spit-poison.description: >-
  Ranged +8, range 15/30 ft: 45 (10d8) poison, DC 15 Constitution save for half.

monsters.gynosphinx.name: Gynosphinx
monsters.gynosphinx.description: Large monstrosity, lawful neutral.
monsters.gynosphinx.texts.armor: natural armor
monsters.gynosphinx.texts.languages: Common, Sphinx
monsters.gynosphinx.inscrutable.name: Inscrutable
monsters.gynosphinx.inscrutable.description: >-
  Its thoughts and emotions cannot be read, and it may refuse any divination spell. Insight checks
  about its motives have disadvantage.
monsters.gynosphinx.magic-weapons.name: Magic Weapons
monsters.gynosphinx.magic-weapons.description: Its weapon attacks count as magical.
monsters.gynosphinx.cast-a-spell.name: Cast a Spell (Costs 3 Actions)
monsters.gynosphinx.cast-a-spell.description: It casts a prepared spell, spending a slot as usual.
monsters.gynosphinx.spellcasting.name: Spellcasting
monsters.gynosphinx.spellcasting.description: >-
  9th-level wizard, by Intelligence: save DC 16, +8 to hit. It needs no material components.
monsters.gynosphinx.multiattack.name: Multiattack
monsters.gynosphinx.multiattack.description: Two Claw attacks.
monsters.gynosphinx.claw.name: Claw
monsters.gynosphinx.claw.description: 'Melee +9, reach 5 ft: 13 (2d8 + 4) slashing.'
monsters.gynosphinx.claw-attack.name: Claw Attack
monsters.gynosphinx.claw-attack.description: One Claw attack.
monsters.gynosphinx.teleport.name: Teleport (Costs 2 Actions)
monsters.gynosphinx.teleport.description: >-
  It teleports with its gear up to 120 ft, to a free space in sight.

monsters.harpy.name: Harpy
monsters.harpy.description: Medium monstrosity, chaotic evil.
monsters.harpy.texts.languages: Common
monsters.harpy.multiattack.name: Multiattack
monsters.harpy.multiattack.description: 'Two attacks: Claws, Club.'
monsters.harpy.claws.name: Claws
monsters.harpy.claws.description: 'Melee +3, reach 5 ft: 6 (2d4 + 1) slashing.'
monsters.harpy.club.name: Club
monsters.harpy.club.description: 'Melee +3, reach 5 ft: 3 (1d4 + 1) bludgeoning.'
monsters.harpy.luring-song.name: Luring Song
monsters.harpy.luring-song.description: >-
  Humanoids and giants who hear it within 300 ft make a DC 11 Wisdom save or are charmed and
  incapacitated while it keeps singing (a bonus action each turn). They walk straight toward it,
  heedless of opportunity attacks and other harpies. A victim saves again as its turns end, before
  entering harmful terrain, and when hurt by anyone else. A success makes it immune for 24 hours.

monsters.hippogriff.name: Hippogriff
monsters.hippogriff.description: Large monstrosity, unaligned.
monsters.hippogriff.keen-sight.name: Keen Sight
monsters.hippogriff.keen-sight.description: Advantage on Perception by sight.
monsters.hippogriff.multiattack.name: Multiattack
monsters.hippogriff.multiattack.description: 'Two attacks: Beak, Claws.'
monsters.hippogriff.beak.name: Beak
monsters.hippogriff.beak.description: 'Melee +5, reach 5 ft: 8 (1d10 + 3) piercing.'
monsters.hippogriff.claws.name: Claws
monsters.hippogriff.claws.description: 'Melee +5, reach 5 ft: 10 (2d6 + 3) slashing.'

monsters.hydra.name: Hydra
monsters.hydra.description: Huge monstrosity, unaligned.
monsters.hydra.texts.armor: natural armor
monsters.hydra.wakeful.name: Wakeful
monsters.hydra.wakeful.description: One of its heads is always awake.
monsters.hydra.hold-breath.name: Hold Breath
monsters.hydra.hold-breath.description: One breath lasts it 1 hour.
monsters.hydra.multiple-heads.name: Multiple Heads
monsters.hydra.multiple-heads.description: >-
  It starts with five heads, and dies with the last. Taking 25 damage in one turn kills a head. As
  its turn ends, each head lost since its last turn grows back as two, for 10 hit points apiece,
  unless it took fire damage meanwhile. With two or more heads it has advantage on saves against
  blindness, charm, deafness, fright, stunning and being knocked out.
monsters.hydra.reactive-heads.name: Reactive Heads
monsters.hydra.reactive-heads.description: >-
  Each head after the first gives it one more opportunity attack a round.
monsters.hydra.multiattack.name: Multiattack
monsters.hydra.multiattack.description: >-
  Five Bite attacks. That is one per head, so the number changes as heads come and go.
monsters.hydra.bite.name: Bite
monsters.hydra.bite.description: 'Melee +8, reach 10 ft: 10 (1d10 + 5) piercing.'

monsters.kraken.name: Kraken
monsters.kraken.description: Gargantuan monstrosity (titan), chaotic evil.
monsters.kraken.texts.armor: natural armor
monsters.kraken.texts.languages: >-
  understands Abyssal, Celestial, Infernal and Primordial without speaking
monsters.kraken.amphibious.name: Amphibious
monsters.kraken.amphibious.description: It breathes both air and water.
monsters.kraken.siege-monster.name: Siege Monster
monsters.kraken.siege-monster.description: Objects and structures take double damage from it.
monsters.kraken.freedom-of-movement.name: Freedom of Movement
monsters.kraken.freedom-of-movement.description: >-
  Difficult terrain does not slow it, and magic can neither slow nor restrain it. For 5 ft of
  movement it escapes a grapple or nonmagical bonds.
monsters.kraken.multiattack.name: Multiattack
monsters.kraken.multiattack.description: Three Tentacle attacks. Fling may replace any of them.
monsters.kraken.bite.name: Bite
monsters.kraken.bite.description: >-
  Melee +17, reach 5 ft: 23 (3d8 + 10) piercing. It swallows a creature up to Large that it is
  grappling, ending the grapple. The victim is blinded, restrained and in total cover, and takes 42
  (12d6) acid as each of the monster’s turns starts. After 50 damage from inside in one turn, it
  makes a DC 25 Constitution save or spits all out, prone, within 10 ft. Crawling out of its corpse
  takes 15 ft of movement.
monsters.kraken.tentacle.name: Tentacle
monsters.kraken.tentacle.description: >-
  Melee +17, reach 30 ft: 20 (3d6 + 10) bludgeoning. The target is grappled (escape DC 18) and
  restrained. It can hold ten at once.
monsters.kraken.fling.name: Fling
monsters.kraken.fling.description: >-
  It hurls an object or grappled creature up to Large as far as 60 ft in a random direction, to land
  prone. Hitting something solid deals 1d6 bludgeoning per 10 ft flown. A creature in the way makes
  a DC 18 Dexterity save or takes the same and falls prone. The roll is for the full 60 ft.
monsters.kraken.lightning-storm.name: Lightning Storm
monsters.kraken.lightning-storm.description: >-
  Three bolts each strike a target that it sees within 120 ft: 22 (4d10) lightning, DC 23 Dexterity
  save for half.
monsters.kraken.tentacle-attack.name: Tentacle Attack
monsters.kraken.tentacle-attack.description: One Tentacle attack.
monsters.kraken.legendary-fling.name: Fling
monsters.kraken.legendary-fling.description: One use of Fling.
monsters.kraken.legendary-lightning-storm.name: Lightning Storm (Costs 2 Actions)
monsters.kraken.legendary-lightning-storm.description: One use of Lightning Storm.
monsters.kraken.ink-cloud.name: Ink Cloud (Costs 3 Actions)
monsters.kraken.ink-cloud.description: >-
  Underwater, ink heavily obscures 60 ft around it for everyone else, until its next turn ends or a
  strong current clears it. Others ending a turn there: 16 (3d10) poison, DC 23 Constitution save
  for half.

monsters.lamia.name: Lamia
monsters.lamia.description: Large monstrosity, chaotic evil.
monsters.lamia.texts.armor: natural armor
monsters.lamia.texts.languages: Abyssal, Common
monsters.lamia.innate-spellcasting.name: Innate Spellcasting
monsters.lamia.innate-spellcasting.description: >-
  By Charisma: save DC 13, +5 to hit. It needs no material components.


  **At will:** Disguise Self (as any humanoid), Major Image.


  **3/day each:** Charm Person, Mirror Image, Scrying, Suggestion.


  **1/day:** Geas.
monsters.lamia.multiattack.name: Multiattack
monsters.lamia.multiattack.description: >-
  Two attacks: Claws, Dagger. Intoxicating Touch may replace the dagger.
monsters.lamia.claws.name: Claws
monsters.lamia.claws.description: 'Melee +5, reach 5 ft: 14 (2d10 + 3) slashing.'
monsters.lamia.dagger.name: Dagger
monsters.lamia.dagger.description: 'Melee +5, reach 5 ft: 5 (1d4 + 3) piercing.'
monsters.lamia.intoxicating-touch.name: Intoxicating Touch
monsters.lamia.intoxicating-touch.description: >-
  Melee spell +5, reach 5 ft: a 1-hour curse gives disadvantage on Wisdom saves and all ability
  checks.

monsters.manticore.name: Manticore
monsters.manticore.description: Large monstrosity, lawful evil.
monsters.manticore.texts.armor: natural armor
monsters.manticore.tail-spike-regrowth.name: Tail Spike Regrowth
monsters.manticore.tail-spike-regrowth.description: >-
  It has 24 spikes, and a long rest regrows those it has thrown.
monsters.manticore.multiattack.name: Multiattack
monsters.manticore.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.manticore.multiattack-ranged.name: Multiattack (Ranged)
monsters.manticore.multiattack-ranged.description: Three Tail Spike attacks.
monsters.manticore.bite.name: Bite
monsters.manticore.bite.description: 'Melee +5, reach 5 ft: 7 (1d8 + 3) piercing.'
monsters.manticore.claw.name: Claw
monsters.manticore.claw.description: 'Melee +5, reach 5 ft: 6 (1d6 + 3) slashing.'
monsters.manticore.tail-spike.name: Tail Spike
monsters.manticore.tail-spike.description: 'Ranged +5, range 100/200 ft: 7 (1d8 + 3) piercing.'

monsters.medusa.name: Medusa
monsters.medusa.description: Medium monstrosity, lawful evil.
monsters.medusa.texts.armor: natural armor
monsters.medusa.texts.languages: Common
monsters.medusa.petrifying-gaze.name: Petrifying Gaze
monsters.medusa.petrifying-gaze.description: >-
  A creature starting its turn within 30 ft and meeting its gaze makes a DC 14 Constitution save or
  is restrained, and petrified if it fails again as its next turn ends. Failing by 5 or more
  petrifies at once. Greater Restoration undoes it. The gaze stops while it is incapacitated. A
  creature that is not surprised may look away for the round instead, and cannot see it meanwhile.
  Its own reflection, within 30 ft in bright light, turns the gaze on itself.
monsters.medusa.multiattack.name: Multiattack
monsters.medusa.multiattack.description: 'Three attacks: Snake Hair, Shortsword ×2.'
monsters.medusa.multiattack-ranged.name: Multiattack (Ranged)
monsters.medusa.multiattack-ranged.description: Two Longbow attacks.
monsters.medusa.snake-hair.name: Snake Hair
monsters.medusa.snake-hair.description: >-
  Melee +5, reach 5 ft: 4 (1d4 + 2) piercing plus 14 (4d6) poison.
monsters.medusa.shortsword.name: Shortsword
monsters.medusa.shortsword.description: 'Melee +5, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.medusa.longbow.name: Longbow
monsters.medusa.longbow.description: >-
  Ranged +5, range 150/600 ft: 6 (1d8 + 2) piercing plus 7 (2d6) poison.

monsters.merrow.name: Merrow
monsters.merrow.description: Large monstrosity, chaotic evil.
monsters.merrow.texts.armor: natural armor
monsters.merrow.texts.languages: Abyssal, Aquan
monsters.merrow.amphibious.name: Amphibious
monsters.merrow.amphibious.description: It breathes both air and water.
monsters.merrow.multiattack.name: Multiattack
monsters.merrow.multiattack.description: 'Two attacks: Bite, Claws. Harpoon may replace the claws.'
monsters.merrow.bite.name: Bite
monsters.merrow.bite.description: 'Melee +6, reach 5 ft: 8 (1d8 + 4) piercing.'
monsters.merrow.claws.name: Claws
monsters.merrow.claws.description: 'Melee +6, reach 5 ft: 9 (2d4 + 4) slashing.'
monsters.merrow.harpoon.name: Harpoon
monsters.merrow.harpoon.description: >-
  Melee or ranged +6, reach 5 ft or range 20/60 ft: 11 (2d6 + 4) piercing. A creature up to Huge
  that loses a Strength contest with it is pulled up to 20 ft closer.

monsters.mimic.name: Mimic
monsters.mimic.description: Medium monstrosity (shapechanger), neutral.
monsters.mimic.texts.armor: natural armor
monsters.mimic.shapechanger.name: Shapechanger
monsters.mimic.shapechanger.description: >-
  Action: become an object, or its shapeless self again, with the same numbers. Its gear does not
  change, and it reverts on death.
monsters.mimic.adhesive.name: Adhesive (Object Form Only)
monsters.mimic.adhesive.description: >-
  As an object it sticks to whatever touches it. A stuck creature up to Huge is grappled: escape DC
  13, with disadvantage.
monsters.mimic.false-appearance.name: False Appearance (Object Form Only)
monsters.mimic.false-appearance.description: >-
  Keeping still, it passes perfectly for the object whose shape it has taken.
monsters.mimic.grappler.name: Grappler
monsters.mimic.grappler.description: Advantage to hit anyone it is grappling.
monsters.mimic.pseudopod.name: Pseudopod
monsters.mimic.pseudopod.description: >-
  Melee +5, reach 5 ft: 7 (1d8 + 3) bludgeoning. In object form, Adhesive applies too.
monsters.mimic.bite.name: Bite
monsters.mimic.bite.description: 'Melee +5, reach 5 ft: 7 (1d8 + 3) piercing plus 4 (1d8) acid.'

monsters.minotaur.name: Minotaur
monsters.minotaur.description: Large monstrosity, chaotic evil.
monsters.minotaur.texts.armor: natural armor
monsters.minotaur.texts.languages: Abyssal
monsters.minotaur.reckless.name: Reckless
monsters.minotaur.reckless.description: >-
  As its turn starts it may take advantage on that turn’s melee weapon attacks. Attackers then have
  advantage on it until its next turn.
monsters.minotaur.charge.name: Charge
monsters.minotaur.charge.description: >-
  After a straight run of 10 ft, a hit with its gore adds 2d8 damage, and the target makes a DC 14
  Strength save or is shoved up to 10 ft and falls prone.
monsters.minotaur.labyrinthine-recall.name: Labyrinthine Recall
monsters.minotaur.labyrinthine-recall.description: It never forgets a path that it has walked.
monsters.minotaur.greataxe.name: Greataxe
monsters.minotaur.greataxe.description: 'Melee +6, reach 5 ft: 17 (2d12 + 4) slashing.'
monsters.minotaur.gore.name: Gore
monsters.minotaur.gore.description: 'Melee +6, reach 5 ft: 13 (2d8 + 4) piercing.'

monsters.owlbear.name: Owlbear
monsters.owlbear.description: Large monstrosity, unaligned.
monsters.owlbear.texts.armor: natural armor
monsters.owlbear.keen-sight-and-smell.name: Keen Sight and Smell
monsters.owlbear.keen-sight-and-smell.description: Advantage on Perception by sight or smell.
monsters.owlbear.multiattack.name: Multiattack
monsters.owlbear.multiattack.description: 'Two attacks: Beak, Claws.'
monsters.owlbear.beak.name: Beak
monsters.owlbear.beak.description: 'Melee +7, reach 5 ft: 10 (1d10 + 5) piercing.'
monsters.owlbear.claws.name: Claws
monsters.owlbear.claws.description: 'Melee +7, reach 5 ft: 14 (2d8 + 5) slashing.'

monsters.phase-spider.name: Phase Spider
monsters.phase-spider.description: Large monstrosity, unaligned.
monsters.phase-spider.texts.armor: natural armor
monsters.phase-spider.spider-climb.name: Spider Climb
monsters.phase-spider.spider-climb.description: It climbs walls and ceilings without checks.
monsters.phase-spider.web-walker.name: Web Walker
monsters.phase-spider.web-walker.description: Webs do not hinder it.
monsters.phase-spider.ethereal-jaunt.name: Ethereal Jaunt
monsters.phase-spider.ethereal-jaunt.description: >-
  Bonus action: cross between the Material and Ethereal Planes.
monsters.phase-spider.bite.name: Bite
monsters.phase-spider.bite.description: >-
  Melee +4, reach 5 ft: 7 (1d10 + 2) piercing. Also 18 (4d8) poison, DC 11 Constitution save for
  half. A creature that this drops to 0 hit points is stable, but poisoned and paralyzed for 1 hour
  even if healed.

monsters.purple-worm.name: Purple Worm
monsters.purple-worm.description: Gargantuan monstrosity, unaligned.
monsters.purple-worm.texts.armor: natural armor
monsters.purple-worm.tunneler.name: Tunneler
monsters.purple-worm.tunneler.description: >-
  It bores through solid rock at half its burrowing speed, leaving a tunnel 10 ft wide.
monsters.purple-worm.multiattack.name: Multiattack
monsters.purple-worm.multiattack.description: 'Two attacks: Bite, Tail Stinger.'
monsters.purple-worm.bite.name: Bite
monsters.purple-worm.bite.description: >-
  Melee +9, reach 10 ft: 22 (3d8 + 9) piercing. A creature up to Large makes a DC 19 Dexterity save
  or is swallowed. The victim is blinded, restrained and in total cover, and takes 21 (6d6) acid as
  each of the monster’s turns starts. After 30 damage from inside in one turn, it makes a DC 21
  Constitution save or spits all out, prone, within 10 ft. Crawling out of its corpse takes 20 ft of
  movement.
monsters.purple-worm.tail-stinger.name: Tail Stinger
monsters.purple-worm.tail-stinger.description: >-
  Melee +9, reach 10 ft: 19 (3d6 + 9) piercing. Also 42 (12d6) poison, DC 19 Constitution save for
  half.

monsters.remorhaz.name: Remorhaz
monsters.remorhaz.description: Huge monstrosity, unaligned.
monsters.remorhaz.texts.armor: natural armor
monsters.remorhaz.heated-body.name: Heated Body
monsters.remorhaz.heated-body.description: >-
  Touching it, or hitting it in melee from within 5 ft, deals 10 (3d6) fire.
monsters.remorhaz.bite.name: Bite
monsters.remorhaz.bite.description: >-
  Melee +11, reach 10 ft: 40 (6d10 + 7) piercing plus 10 (3d6) fire. The target is grappled (escape
  DC 17) and restrained. Until it lets go, this attack can have no other target.
monsters.remorhaz.swallow.name: Swallow
monsters.remorhaz.swallow.description: >-
  It bites a creature up to Medium that it is grappling, and a hit swallows it, ending the grapple.
  The victim is blinded, restrained and in total cover, and takes 21 (6d6) acid as each of the
  monster’s turns starts. After 30 damage from inside in one turn, it makes a DC 15 Constitution
  save or spits all out, prone, within 10 ft. Crawling out of its corpse takes 15 ft of movement.

monsters.roc.name: Roc
monsters.roc.description: Gargantuan monstrosity, unaligned.
monsters.roc.texts.armor: natural armor
monsters.roc.keen-sight.name: Keen Sight
monsters.roc.keen-sight.description: Advantage on Perception by sight.
monsters.roc.multiattack.name: Multiattack
monsters.roc.multiattack.description: 'Two attacks: Beak, Talons.'
monsters.roc.beak.name: Beak
monsters.roc.beak.description: 'Melee +13, reach 10 ft: 27 (4d8 + 9) piercing.'
monsters.roc.talons.name: Talons
monsters.roc.talons.description: >-
  Melee +13, reach 5 ft: 23 (4d6 + 9) slashing. The target is grappled (escape DC 19) and
  restrained. Until it lets go, this attack can have no other target.

monsters.roper.name: Roper
monsters.roper.description: Large monstrosity, neutral evil.
monsters.roper.texts.armor: natural armor
monsters.roper.spider-climb.name: Spider Climb
monsters.roper.spider-climb.description: It climbs walls and ceilings without checks.
monsters.roper.false-appearance.name: False Appearance
monsters.roper.false-appearance.description: >-
  Keeping still, it passes perfectly for a natural cave formation.
monsters.roper.grasping-tendrils.name: Grasping Tendrils
monsters.roper.grasping-tendrils.description: >-
  It has up to six tendrils: AC 20, 10 hit points, immune to poison and psychic. An action and a DC
  15 Strength check also breaks one. Losing one does not hurt it, and it can grow another on its
  next turn.
monsters.roper.multiattack.name: Multiattack
monsters.roper.multiattack.description: >-
  Five attacks: Tendril ×4, Bite. It uses Reel before the bite.
monsters.roper.bite.name: Bite
monsters.roper.bite.description: 'Melee +7, reach 5 ft: 22 (4d8 + 4) piercing.'
monsters.roper.tendril.name: Tendril
monsters.roper.tendril.description: >-
  Melee +7, reach 50 ft: the target is grappled (escape DC 15) and restrained, with disadvantage on
  Strength checks and saves. Each tendril holds one.
monsters.roper.reel.name: Reel
monsters.roper.reel.description: It drags everyone it is grappling up to 25 ft closer.

monsters.rust-monster.name: Rust Monster
monsters.rust-monster.description: Medium monstrosity, unaligned.
monsters.rust-monster.texts.armor: natural armor
monsters.rust-monster.iron-scent.name: Iron Scent
monsters.rust-monster.iron-scent.description: >-
  It smells exactly where iron and steel are within 30 ft.
monsters.rust-monster.rust-metal.name: Rust Metal
monsters.rust-monster.rust-metal.description: >-
  A nonmagical metal weapon that hits it then takes a lasting −1 to damage, which adds up and
  destroys it at −5. Such ammunition is destroyed on a hit.
monsters.rust-monster.bite.name: Bite
monsters.rust-monster.bite.description: 'Melee +3, reach 5 ft: 5 (1d8 + 1) piercing.'
monsters.rust-monster.antennae.name: Antennae
monsters.rust-monster.antennae.description: >-
  It rusts nonmagical iron or steel that it sees within 5 ft. A loose object loses a 1 ft cube. The
  bearer of one makes a DC 11 Dexterity save, or armor or a shield takes a lasting −1 AC (destroyed
  at AC 10, or +0), and a weapon suffers Rust Metal.

monsters.spirit-naga.name: Spirit Naga
monsters.spirit-naga.description: Large monstrosity, chaotic evil.
monsters.spirit-naga.texts.armor: natural armor
monsters.spirit-naga.texts.languages: Abyssal, Common
monsters.spirit-naga.rejuvenation.name: Rejuvenation
monsters.spirit-naga.rejuvenation.description: >-
  It revives at full health 1d6 days after dying. Only Wish prevents this.
monsters.spirit-naga.spellcasting.name: Spellcasting
monsters.spirit-naga.spellcasting.description: >-
  10th-level wizard, by Intelligence: save DC 14, +6 to hit. It needs only verbal components.
monsters.spirit-naga.bite.name: Bite
monsters.spirit-naga.bite.description: >-
  Melee +7, reach 10 ft: 7 (1d6 + 4) piercing. Also 31 (7d8) poison, DC 13 Constitution save for
  half.

monsters.tarrasque.name: Tarrasque
monsters.tarrasque.description: Gargantuan monstrosity (titan), unaligned.
monsters.tarrasque.texts.armor: natural armor
monsters.tarrasque.magic-resistance.name: Magic Resistance
monsters.tarrasque.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.tarrasque.siege-monster.name: Siege Monster
monsters.tarrasque.siege-monster.description: Objects and structures take double damage from it.
monsters.tarrasque.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.tarrasque.legendary-resistance.description: It can turn a failed save into a success.
monsters.tarrasque.reflective-carapace.name: Reflective Carapace
monsters.tarrasque.reflective-carapace.description: >-
  Magic Missile, line spells and ranged spell attacks never affect it. Roll a d6 for each: a 6 sends
  it back at the caster.
monsters.tarrasque.multiattack.name: Multiattack
monsters.tarrasque.multiattack.description: >-
  Five attacks: Bite, Claw ×2, Horns, Tail. It may use Frightful Presence first, and Swallow in
  place of Bite.
monsters.tarrasque.bite.name: Bite
monsters.tarrasque.bite.description: >-
  Melee +19, reach 10 ft: 36 (4d12 + 10) piercing. The target is grappled (escape DC 20) and
  restrained. Until it lets go, this attack can have no other target.
monsters.tarrasque.claw.name: Claw
monsters.tarrasque.claw.description: 'Melee +19, reach 15 ft: 28 (4d8 + 10) slashing.'
monsters.tarrasque.horns.name: Horns
monsters.tarrasque.horns.description: 'Melee +19, reach 10 ft: 32 (4d10 + 10) piercing.'
monsters.tarrasque.tail.name: Tail
monsters.tarrasque.tail.description: >-
  Melee +19, reach 20 ft: 24 (4d6 + 10) bludgeoning. DC 20 Strength save or fall prone.
monsters.tarrasque.frightful-presence.name: Frightful Presence
monsters.tarrasque.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 17 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end, with disadvantage while the tarrasque is in
  sight. Once it saves or recovers, it is immune for 24 hours.
monsters.tarrasque.swallow.name: Swallow
monsters.tarrasque.swallow.description: >-
  It bites a creature up to Large that it is grappling, and a hit swallows it, ending the grapple.
  The victim is blinded, restrained and in total cover, and takes 56 (16d6) acid as each of the
  monster’s turns starts. After 60 damage from inside in one turn, it makes a DC 20 Constitution
  save or spits all out, prone, within 10 ft. Crawling out of its corpse takes 30 ft of movement.
monsters.tarrasque.claw-attack.name: Claw Attack
monsters.tarrasque.claw-attack.description: One Claw attack.
monsters.tarrasque.tail-attack.name: Tail Attack
monsters.tarrasque.tail-attack.description: One Tail attack.
monsters.tarrasque.move.name: Move
monsters.tarrasque.move.description: It moves half its speed.
monsters.tarrasque.chomp.name: Chomp (Costs 2 Actions)
monsters.tarrasque.chomp.description: One Bite attack.
monsters.tarrasque.legendary-swallow.name: Swallow (Costs 2 Actions)
monsters.tarrasque.legendary-swallow.description: One use of Swallow.

monsters.winter-wolf.name: Winter Wolf
monsters.winter-wolf.description: Large monstrosity, neutral evil.
monsters.winter-wolf.texts.armor: natural armor
monsters.winter-wolf.texts.languages: Common, Giant, Winter Wolf
monsters.winter-wolf.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.winter-wolf.keen-hearing-and-smell.description: >-
  Advantage on Perception by hearing or smell.
monsters.winter-wolf.pack-tactics.name: Pack Tactics
monsters.winter-wolf.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.winter-wolf.snow-camouflage.name: Snow Camouflage
monsters.winter-wolf.snow-camouflage.description: Advantage on Stealth in snow.
monsters.winter-wolf.bite.name: Bite
monsters.winter-wolf.bite.description: >-
  Melee +6, reach 5 ft: 11 (2d6 + 4) piercing. DC 14 Strength save or fall prone.
monsters.winter-wolf.cold-breath.name: Cold Breath (Recharge 5–6)
monsters.winter-wolf.cold-breath.description: >-
  15 ft cone: 18 (4d8) cold, DC 12 Dexterity save for half.

monsters.worg.name: Worg
monsters.worg.description: Large monstrosity, neutral evil.
monsters.worg.texts.armor: natural armor
monsters.worg.texts.languages: Goblin, Worg
monsters.worg.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.worg.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.worg.bite.name: Bite
monsters.worg.bite.description: >-
  Melee +5, reach 5 ft: 10 (2d6 + 3) piercing. DC 13 Strength save or fall prone.

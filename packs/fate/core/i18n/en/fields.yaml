fields.identity.name.name: Name
fields.aspects.highConcept.name: High concept
fields.aspects.highConcept.description: >-
  Who you are in a phrase, such as “Detective Thrown Off the Case”.
fields.aspects.trouble.name: Trouble
fields.aspects.trouble.description: >-
  What keeps making your life hard, such as “I Owe the Wrong People”.
fields.aspects.phase1.name: Your adventure
fields.aspects.phase1.description: An aspect from your first adventure.
fields.aspects.phase2.name: Crossing paths
fields.aspects.phase2.description: An aspect from your part in another character’s adventure.
fields.aspects.phase3.name: Crossing paths again
fields.aspects.phase3.description: An aspect from your part in a second character’s adventure.

fields.skills.athletics.name: Athletics
fields.skills.athletics.description: Running, climbing and jumping. Defends against Fight and Shoot.
fields.skills.burglary.name: Burglary
fields.skills.burglary.description: Locks, traps, pockets and casing a place.
fields.skills.contacts.name: Contacts
fields.skills.contacts.description: Knowing the right person, and what the street is saying.
fields.skills.crafts.name: Crafts
fields.skills.crafts.description: Building, mending and breaking things.
fields.skills.deceive.name: Deceive
fields.skills.deceive.description: >-
  Lies, feints and disguises. Defends against Empathy and Investigate.
fields.skills.drive.name: Drive
fields.skills.drive.description: Handling vehicles and mounts.
fields.skills.empathy.name: Empathy
fields.skills.empathy.description: >-
  Reading moods and motives. Defends against Deceive, and treats mental consequences.
fields.skills.fight.name: Fight
fields.skills.fight.description: Attacking and defending hand to hand, within one zone.
fields.skills.investigate.name: Investigate
fields.skills.investigate.description: Searching, questioning and working things out, given time.
fields.skills.lore.name: Lore
fields.skills.lore.description: What you know from study.
fields.skills.notice.name: Notice
fields.skills.notice.description: >-
  Spotting things at a glance. Sets turn order in physical conflicts.
fields.skills.physique.name: Physique
fields.skills.physique.description: >-
  Strength and stamina. Gives a third physical stress box at +1, a fourth at +3 and another mild
  consequence at +5.
fields.skills.provoke.name: Provoke
fields.skills.provoke.description: Scaring, angering and shaming. Makes mental attacks.
fields.skills.rapport.name: Rapport
fields.skills.rapport.description: Winning trust and goodwill.
fields.skills.resources.name: Resources
fields.skills.resources.description: Wealth, and what it can get you.
fields.skills.shoot.name: Shoot
fields.skills.shoot.description: Attacking at range, up to two zones away.
fields.skills.stealth.name: Stealth
fields.skills.stealth.description: Hiding and moving unseen.
fields.skills.will.name: Will
fields.skills.will.description: >-
  Nerve and concentration. Defends against Provoke. Gives a third mental stress box at +1, a fourth
  at +3 and another mild consequence at +5.
fields.skills.cap.name: Skill cap
fields.advancement.skillPoints.name: Skill points earned
fields.advancement.skillPoints.description: From milestones, on top of the first 20.
fields.advancement.unspent.name: Skill points saved
fields.turnOrder.physical.name: Turn order, physical
fields.turnOrder.physical.description: >-
  Its digits are Notice, then Athletics and Physique to break ties.
fields.turnOrder.mental.name: Turn order, mental
fields.turnOrder.mental.description: Its digits are Empathy, then Rapport and Will to break ties.

fields.fatePoints.current.name: Fate points
fields.fatePoints.current.description: >-
  Spend one to invoke an aspect, refuse a compel or declare a detail.
fields.fatePoints.pending.name: Points owed
fields.fatePoints.pending.description: You get these when the scene ends.
fields.refresh.name: Refresh
fields.refresh.description: You start each session with at least this many fate points.
fields.refresh.base.name: Base refresh
fields.stunts.extra.name: Spent on stunts
fields.stunts.extra.description: Three stunts are free, and each one more costs 1 refresh.
fields.extras.refresh.name: Spent on extras
fields.advantages.free.name: Free invocations
fields.contest.victories.name: Victories
fields.contest.victories.description: The first side to 3 wins the contest.

fields.stress.physical.box1.name: Physical stress 1
fields.stress.physical.box1.short: '1'
fields.stress.physical.box2.name: Physical stress 2
fields.stress.physical.box2.short: '2'
fields.stress.physical.box3.name: Physical stress 3
fields.stress.physical.box3.short: '3'
fields.stress.physical.box4.name: Physical stress 4
fields.stress.physical.box4.short: '4'
fields.stress.mental.box1.name: Mental stress 1
fields.stress.mental.box1.short: '1'
fields.stress.mental.box2.name: Mental stress 2
fields.stress.mental.box2.short: '2'
fields.stress.mental.box3.name: Mental stress 3
fields.stress.mental.box3.short: '3'
fields.stress.mental.box4.name: Mental stress 4
fields.stress.mental.box4.short: '4'
fields.consequences.open.name: Open slots
fields.consequences.open.description: A consequence absorbs the number of shifts beside its slot.
fields.consequences.extremeTaken.name: Extreme consequence taken
fields.consequences.extremeTaken.description: You can't take another until a major milestone.
fields.consequences.extremeAspect.name: It replaced
fields.consequences.extremeAspect.values.none.name: Nothing
fields.consequences.extremeAspect.values.trouble.name: Trouble
fields.consequences.extremeAspect.values.phase1.name: Your adventure
fields.consequences.extremeAspect.values.phase2.name: Crossing paths
fields.consequences.extremeAspect.values.phase3.name: Crossing paths again

fields.ratings.weaponArmor.name: Use Weapon and Armor ratings
fields.armor.physical.name: Armor
fields.armor.physical.description: Comes off every physical hit.
fields.armor.mental.name: Mental Armor
fields.armor.mental.description: Comes off every mental hit.
fields.armor.physicalGear.name: Armor from gear
fields.armor.mentalGear.name: Mental Armor from gear

fields.npc.kind.name: Kind of character
fields.npc.kind.values.player.name: Player character
fields.npc.kind.values.main.name: Main NPC
fields.npc.kind.values.supporting.name: Supporting NPC
fields.npc.kind.values.nameless.name: Nameless NPC
fields.npc.moderate.name: Has a moderate consequence slot
fields.mob.size.name: Mob size
fields.mob.size.description: >-
  Each member after the first adds 1 to rated skills. Hits spill from one to the next.
fields.conflict.takenOut.name: Taken out
fields.conflict.takenOut.description: >-
  It lasts until the conflict ends, or until you remove the aspect of that name.

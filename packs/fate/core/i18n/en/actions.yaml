actions.skill-roll.name: Roll a skill
actions.skill-roll.description: >-
  Four Fate dice plus the skill. You may invoke aspects once you see the total.
actions.skill-roll.params.skill.name: Skill
actions.skill-roll.params.action.name: Action
actions.skill-roll.params.action.values.overcome.name: Overcome
actions.skill-roll.params.action.values.advantage.name: Create an advantage
actions.skill-roll.params.action.values.attack.name: Attack
actions.skill-roll.params.action.values.defend.name: Defend
actions.skill-roll.params.action.values.oppose.name: Oppose
actions.skill-roll.params.opposition.name: Opposition
actions.skill-roll.params.opposition.description: >-
  The difficulty, or the other side’s total. Leave it empty to just roll.
actions.skill-roll.params.helpers.name: Helpers
actions.skill-roll.params.helpers.description: Each with the skill at Average or better adds 1.
actions.skill-roll.steps.roll.name: Skill roll
actions.skill-roll.steps.opposed.name: Skill roll

actions.invoke-aspect.name: Invoke an aspect
actions.invoke-aspect.params.total.name: Total
actions.invoke-aspect.params.dice.name: Dice
actions.invoke-aspect.params.opposition.name: Opposition
actions.invoke-aspect.steps.roll.name: After invoking
actions.invoke-aspect.steps.opposed.name: After invoking
actions.invoke-aspect.steps.how.prompt: Invoke an aspect?
actions.invoke-aspect.steps.free.prompt: Which free invocation?
actions.invoke-aspect.steps.which.prompt: You can pay for each aspect once a roll. Which is this?
actions.invoke-aspect.options.keep.name: Keep this result
actions.invoke-aspect.options.free-bonus.name: '+2 for a free invocation'
actions.invoke-aspect.options.free-reroll.name: Reroll for a free invocation
actions.invoke-aspect.options.bonus.name: '+2 for a fate point'
actions.invoke-aspect.options.reroll.name: Reroll for a fate point
actions.invoke-aspect.options.another.name: One not yet paid for
actions.invoke-aspect.options.same.name: 'One already paid for: go back'
actions.invoke-aspect.results.kept.name: Result kept

actions.assist-check.name: Help someone
actions.assist-check.description: Adds 1 to their roll if you have the skill at Average or better.
actions.assist-check.params.skill.name: Skill
actions.assist-check.results.helps.name: Adds 1
actions.assist-check.results.untrained.name: Not skilled enough to help
actions.assist-check.results.is-out.name: You are taken out until the conflict ends

actions.attempt.name: Attempt
actions.attempt.params.skill.name: Skill
actions.attempt.params.action.name: Action
actions.attempt.params.action.values.overcome.name: Overcome
actions.attempt.params.action.values.advantage.name: Create an advantage
actions.attempt.params.action.values.attack.name: Attack
actions.attempt.params.action.values.defend.name: Defend
actions.attempt.params.action.values.oppose.name: Oppose
actions.attempt.params.opposition.name: Opposition
actions.attempt.params.against.name: They resist with
actions.attempt.results.style.name: Success with style
actions.attempt.results.succeed.name: Success
actions.attempt.results.tie.name: Tie
actions.attempt.results.fail.name: Failure
actions.attempt.results.rolled.name: Rolled

actions.overcome.name: Overcome
actions.overcome.description: Get past an obstacle. Beating it by 3 also gives a boost.
actions.overcome.params.skill.name: Skill
actions.overcome.params.opposition.name: Opposition
actions.overcome.params.opposition.description: >-
  The difficulty, or the other side’s total. Leave it empty to just roll.
actions.overcome.params.against.name: They resist with
actions.overcome.params.against.description: >-
  For another character’s roll. Left empty, it is the usual skill.
actions.overcome.participants.helper.name: Helpers
actions.overcome.participants.opponent.name: Opponent
actions.overcome.results.stylish.name: You do it, and gain a boost
actions.overcome.results.done.name: You do it
actions.overcome.results.costly.name: You do it at a minor cost
actions.overcome.results.failed.name: You fail, or do it at a serious cost
actions.overcome.results.is-out.name: You are taken out until the conflict ends

actions.create-advantage.name: Create an advantage
actions.create-advantage.description: >-
  Make or find an aspect with a free invocation, or two if you win by 3.
actions.create-advantage.params.skill.name: Skill
actions.create-advantage.params.opposition.name: Opposition
actions.create-advantage.params.opposition.description: >-
  The difficulty, or the other side’s total. Leave it empty to just roll.
actions.create-advantage.params.aspect.name: Aspect
actions.create-advantage.params.existing.name: The aspect already exists
actions.create-advantage.params.existing.description: >-
  Then a tie earns a free invocation, and a failure gives one away.
actions.create-advantage.params.against.name: They resist with
actions.create-advantage.params.against.description: >-
  For another character’s roll. Left empty, it is the usual skill.
actions.create-advantage.participants.helper.name: Helpers
actions.create-advantage.participants.target.name: Target
actions.create-advantage.participants.beneficiary.name: Give the invocations to
actions.create-advantage.steps.verdict.prompt: How did the roll compare with the opposition?
actions.create-advantage.options.style.name: Won by 3 or more
actions.create-advantage.options.succeed.name: Won by 1 or 2
actions.create-advantage.options.tie.name: Tied
actions.create-advantage.options.fail.name: Lost
actions.create-advantage.results.two.name: Two free invocations
actions.create-advantage.results.one.name: One free invocation
actions.create-advantage.results.boost.name: Only a boost
actions.create-advantage.results.failed.name: No aspect, or one that the other side invokes for free
actions.create-advantage.results.backfired.name: The other side gets a free invocation
actions.create-advantage.results.is-out.name: You are taken out until the conflict ends

actions.attack.name: Attack
actions.attack.description: Hit for as many shifts as you beat the defense by. A tie gives a boost.
actions.attack.params.skill.name: Skill
actions.attack.params.opposition.name: Their defense
actions.attack.params.opposition.description: >-
  Leave it empty to have the target roll, or to just roll.
actions.attack.params.harm.name: Harm
actions.attack.params.harm.description: Left empty, it is mental for Provoke and Deceive.
actions.attack.params.harm.values.physical.name: Physical
actions.attack.params.harm.values.mental.name: Mental
actions.attack.params.weapon.name: Weapon rating
actions.attack.params.weapon.description: Added to a hit or a tie.
actions.attack.participants.helper.name: Helpers
actions.attack.participants.target.name: Target
actions.attack.steps.style.prompt: You hit with style. What do you take?
actions.attack.options.full.name: The full hit
actions.attack.options.trade.name: One shift less, and a boost
actions.attack.results.hit.name: A hit
actions.attack.results.taken-out.name: They are taken out
actions.attack.results.glanced.name: No harm, but you gain a boost
actions.attack.results.missed.name: A miss
actions.attack.results.countered.name: A miss, and they gain a boost
actions.attack.results.is-out.name: You are taken out until the conflict ends
actions.attack.results.other-is-out.name: They are taken out

actions.defend.name: Defend
actions.defend.description: Resist an attack or an advantage. Winning by 3 gives a boost.
actions.defend.params.skill.name: Skill
actions.defend.params.opposition.name: Their total
actions.defend.params.opposition.description: Leave it empty to just roll.
actions.defend.params.harm.name: Harm
actions.defend.params.harm.description: >-
  Left empty, it is mental for Will and for skills of wit or charm.
actions.defend.params.harm.values.physical.name: Physical
actions.defend.params.harm.values.mental.name: Mental
actions.defend.params.weapon.name: Their Weapon rating
actions.defend.params.absorb.name: Take the hit if I lose
actions.defend.params.absorb.description: Turn this off when they are creating an advantage.
actions.defend.participants.helper.name: Helpers
actions.defend.participants.attacker.name: Attacker
actions.defend.steps.style.prompt: You defend with style. What do you take?
actions.defend.options.boost.name: A boost
actions.defend.options.riposte.name: 'Riposte: hit back for 2 shifts'
actions.defend.results.stylish.name: Avoided, and you gain a boost
actions.defend.results.riposte.name: Avoided, and you hit back for 2 shifts
actions.defend.results.avoided.name: Avoided
actions.defend.results.glanced.name: No harm, but they gain a boost
actions.defend.results.beaten.name: They get through
actions.defend.results.hit.name: You are hit
actions.defend.results.taken-out.name: You are taken out
actions.defend.results.is-out.name: You are taken out until the conflict ends

actions.oppose.name: Oppose
actions.oppose.description: Roll against someone who is trying to overcome you.
actions.oppose.params.skill.name: Skill
actions.oppose.params.opposition.name: Their total
actions.oppose.params.opposition.description: Leave it empty to just roll.
actions.oppose.participants.helper.name: Helpers
actions.oppose.results.stopped.name: They fail, or pay a serious cost
actions.oppose.results.costly.name: They succeed at a minor cost
actions.oppose.results.passed.name: They succeed
actions.oppose.results.is-out.name: You are taken out until the conflict ends

actions.take-hit.name: Take a hit
actions.take-hit.description: Absorb it with one stress box and any consequences, or be taken out.
actions.take-hit.params.shifts.name: Shifts
actions.take-hit.params.harm.name: Harm
actions.take-hit.params.harm.values.physical.name: Physical
actions.take-hit.params.harm.values.mental.name: Mental
actions.take-hit.params.label.name: Consequence
actions.take-hit.params.label.description: >-
  Its name, if you take one. You can also name it afterwards.
actions.take-hit.results.stopped.name: Armor stops it, and the attacker gains a boost
actions.take-hit.results.absorbed.name: You stay in the conflict
actions.take-hit.results.thinned.name: The mob is thinned
actions.take-hit.results.taken-out.name: Taken out
actions.take-hit.results.is-out.name: You are taken out until the conflict ends

actions.absorb.name: Absorb a hit
actions.absorb.params.shifts.name: Shifts
actions.absorb.params.harm.name: Harm
actions.absorb.params.harm.values.physical.name: Physical
actions.absorb.params.harm.values.mental.name: Mental
actions.absorb.params.label.name: Consequence
actions.absorb.params.boxUsed.name: A box is used
actions.absorb.params.taken.name: Consequences taken
actions.absorb.steps.shifts.name: Shifts to absorb
actions.absorb.steps.how.prompt: How do you absorb it?
actions.absorb.steps.aspect.prompt: Which aspect does the extreme consequence replace?
actions.absorb.options.box-1.name: Stress box 1
actions.absorb.options.box-2.name: Stress box 2
actions.absorb.options.box-3.name: Stress box 3
actions.absorb.options.box-4.name: Stress box 4
actions.absorb.options.mild-physical.name: Extra mild consequence (2)
actions.absorb.options.mild-mental.name: Extra mild consequence (2)
actions.absorb.options.mild.name: Mild consequence (2)
actions.absorb.options.moderate.name: Moderate consequence (4)
actions.absorb.options.severe.name: Severe consequence (6)
actions.absorb.options.extreme.name: Extreme consequence (8)
actions.absorb.options.taken-out.name: Be taken out
actions.absorb.options.trouble.name: Trouble
actions.absorb.options.phase1.name: Your adventure
actions.absorb.options.phase2.name: Crossing paths
actions.absorb.options.phase3.name: Crossing paths again
actions.absorb.results.absorbed.name: Absorbed
actions.absorb.results.taken-out.name: Taken out

actions.concede.name: Concede
actions.concede.description: >-
  Leave the conflict on your own terms, for 1 fate point plus 1 per consequence taken in it.
actions.concede.params.consequences.name: Consequences taken
actions.concede.params.consequences.description: Leave it empty to count them from the sheet.
actions.concede.results.conceded.name: You concede
actions.concede.results.is-out.name: You are taken out until the conflict ends

actions.move.name: Move
actions.move.description: One clear zone is free. Anything more is an overcome roll.
actions.move.params.zones.name: Zones
actions.move.params.hindered.name: Something is in the way
actions.move.params.skill.name: Skill
actions.move.params.skill.description: Athletics, if left empty.
actions.move.params.opposition.name: Opposition
actions.move.params.opposition.description: The number of zones, if left empty.
actions.move.results.free.name: You move, and still have your action
actions.move.results.moved.name: You get there, using your action
actions.move.results.costly.name: You get there at a minor cost
actions.move.results.blocked.name: You are held up, or pay a serious cost
actions.move.results.is-out.name: You are taken out until the conflict ends

actions.contest-exchange.name: Contest exchange
actions.contest-exchange.description: The best roll scores a victory, or two with style. Three win.
actions.contest-exchange.params.skill.name: Skill
actions.contest-exchange.params.opposition.name: Best rival total
actions.contest-exchange.params.opposition.description: >-
  Leave it empty to have the opponent roll, or to compare afterwards.
actions.contest-exchange.params.speed.name: It is a contest of speed
actions.contest-exchange.params.against.name: They roll
actions.contest-exchange.params.against.description: The same skill, if left empty.
actions.contest-exchange.participants.helper.name: Helpers
actions.contest-exchange.participants.opponent.name: Opponent
actions.contest-exchange.steps.verdict.prompt: How did the roll compare with the best rival’s?
actions.contest-exchange.options.style.name: Won by 3 or more
actions.contest-exchange.options.succeed.name: Won by 1 or 2
actions.contest-exchange.options.tie.name: Tied
actions.contest-exchange.options.fail.name: Lost
actions.contest-exchange.results.won.name: You win the contest
actions.contest-exchange.results.victory.name: You take the exchange
actions.contest-exchange.results.twist.name: Nobody scores, and there is a twist
actions.contest-exchange.results.behind.name: They take the exchange
actions.contest-exchange.results.lost.name: They win the contest
actions.contest-exchange.results.is-out.name: You are taken out until the conflict ends

actions.end-contest.name: End the contest
actions.end-contest.description: Clears your victories.

actions.accept-compel.name: Accept a compel
actions.accept-compel.description: An aspect complicates your life, and you gain a fate point.

actions.aspect-invoked.name: Invoked against me
actions.aspect-invoked.description: >-
  Someone paid to invoke your aspect. You get the point when the scene ends.

actions.spend-fate-point.name: Spend a fate point
actions.spend-fate-point.description: >-
  To refuse a compel, declare a detail, or invoke outside your own roll.
actions.spend-fate-point.params.reason.name: Reason
actions.spend-fate-point.params.reason.values.refuse-compel.name: Refuse a compel
actions.spend-fate-point.params.reason.values.story-detail.name: Declare a story detail
actions.spend-fate-point.params.reason.values.invoke.name: Invoke an aspect
actions.spend-fate-point.results.refuse-compel.name: Compel refused
actions.spend-fate-point.results.story-detail.name: Detail declared
actions.spend-fate-point.results.invoke.name: Aspect invoked

actions.gain-invocations.name: Note an aspect or boost
actions.gain-invocations.description: Keeps count of free invocations that you are given.
actions.gain-invocations.params.label.name: Aspect
actions.gain-invocations.params.invokes.name: Free invocations
actions.gain-invocations.params.kind.name: Kind
actions.gain-invocations.params.kind.values.situation.name: Situation aspect
actions.gain-invocations.params.kind.values.boost.name: Boost
actions.gain-invocations.params.kind.values.consequence.name: Consequence you caused

actions.gain-boost.name: Gain a boost

actions.end-conflict.name: End the conflict
actions.end-conflict.description: Clears your stress, and being taken out.

actions.end-scene.name: End the scene
actions.end-scene.description: >-
  Clears stress, boosts and situation aspects, and pays the fate points you are owed. Mild
  consequences heal after a whole scene of recovery.
actions.end-scene.steps.lasting.prompt: Which aspect outlasts the scene?
actions.end-scene.steps.aspects.prompt: Do your situation aspects end with the scene?
actions.end-scene.options.all-end.name: They all end
actions.end-scene.options.some-last.name: Some last

actions.end-session.name: End the session
actions.end-session.description: >-
  Ends the scene and tops fate points up to your refresh. Moderate consequences heal after a whole
  session of recovery.

actions.end-scenario.name: End the scenario
actions.end-scenario.description: >-
  Ends the session and resets fate points to your refresh. Severe consequences heal after a whole
  scenario of recovery.

actions.end-period.name: End a period
actions.end-period.params.period.name: Period
actions.end-period.params.slots.name: Slots that heal

actions.minor-milestone.name: Minor milestone
actions.minor-milestone.description: >-
  Swap two skills, change or buy a stunt, or reword an aspect. A moderate consequence starts
  recovering.
actions.minor-milestone.params.skillA.name: Swap this skill
actions.minor-milestone.params.skillA.description: >-
  Two rated skills, or an Average one and an unrated one.
actions.minor-milestone.params.skillB.name: With this skill
actions.minor-milestone.params.aspect.name: Reword this aspect
actions.minor-milestone.params.aspect.values.trouble.name: Trouble
actions.minor-milestone.params.aspect.values.phase1.name: Your adventure
actions.minor-milestone.params.aspect.values.phase2.name: Crossing paths
actions.minor-milestone.params.aspect.values.phase3.name: Crossing paths again
actions.minor-milestone.params.text.name: New wording
actions.minor-milestone.params.recover.name: Start recovering
actions.minor-milestone.params.recover.description: >-
  A moderate consequence, which clears after the next session.
actions.minor-milestone.params.renamed.name: Rename it
actions.minor-milestone.params.renamed.description: >-
  A new name for the consequence that starts recovering.
actions.minor-milestone.steps.change.name: One change
actions.minor-milestone.steps.change.prompt: Which one change do you make?
actions.minor-milestone.steps.aspect.name: Aspect
actions.minor-milestone.steps.aspect.prompt: Which aspect do you reword?
actions.minor-milestone.steps.drop.name: Old stunt
actions.minor-milestone.steps.drop.prompt: Which stunt do you give up?
actions.minor-milestone.options.swap-skills.name: Swap two skills’ ratings
actions.minor-milestone.options.swap-skills.description: >-
  Any two rated skills, or an Average one and an unrated one.
actions.minor-milestone.options.reword.name: Reword an aspect on my sheet
actions.minor-milestone.options.reword.description: >-
  Any but your high concept. Without new wording here, edit it on the sheet afterwards.
actions.minor-milestone.options.swap-stunt.name: Change one stunt for another
actions.minor-milestone.options.swap-stunt.description: Your refresh stays the same.
actions.minor-milestone.options.buy-stunt.name: Take a new stunt (1 refresh after the third)
actions.minor-milestone.options.buy-stunt.description: Refresh can’t go below 1.
actions.minor-milestone.options.nothing.name: No change
actions.minor-milestone.options.nothing.description: >-
  Keep your skills, stunts and aspects as they are.
actions.minor-milestone.options.trouble.name: Trouble
actions.minor-milestone.options.phase1.name: Your adventure
actions.minor-milestone.options.phase2.name: Crossing paths
actions.minor-milestone.options.phase3.name: Crossing paths again

actions.significant-milestone.name: Significant milestone
actions.significant-milestone.description: >-
  A minor milestone, plus a skill point. A severe consequence starts recovering.
actions.significant-milestone.params.skillA.name: Swap this skill
actions.significant-milestone.params.skillA.description: >-
  Two rated skills, or an Average one and an unrated one.
actions.significant-milestone.params.skillB.name: With this skill
actions.significant-milestone.params.aspect.name: Reword this aspect
actions.significant-milestone.params.aspect.values.trouble.name: Trouble
actions.significant-milestone.params.aspect.values.phase1.name: Your adventure
actions.significant-milestone.params.aspect.values.phase2.name: Crossing paths
actions.significant-milestone.params.aspect.values.phase3.name: Crossing paths again
actions.significant-milestone.params.text.name: New wording
actions.significant-milestone.params.recover.name: Start recovering
actions.significant-milestone.params.recover.description: Moderate and severe consequences.
actions.significant-milestone.params.renamed.name: Rename it
actions.significant-milestone.params.renamed.description: >-
  A new name for the consequence that starts recovering.
actions.significant-milestone.steps.spend.name: Skill points
actions.significant-milestone.steps.spend.prompt: Spend skill points, or save them
actions.significant-milestone.steps.spend.description: >-
  Each raises a skill by 1. No rung may end up with more skills than the one below.

actions.major-milestone.name: Major milestone
actions.major-milestone.description: >-
  A significant milestone, plus 1 refresh to keep or spend on a stunt, and a skill cap 1 higher. You
  may take an extreme consequence again.
actions.major-milestone.params.skillA.name: Swap this skill
actions.major-milestone.params.skillA.description: >-
  Two rated skills, or an Average one and an unrated one.
actions.major-milestone.params.skillB.name: With this skill
actions.major-milestone.params.aspect.name: Reword this aspect
actions.major-milestone.params.aspect.values.trouble.name: Trouble
actions.major-milestone.params.aspect.values.phase1.name: Your adventure
actions.major-milestone.params.aspect.values.phase2.name: Crossing paths
actions.major-milestone.params.aspect.values.phase3.name: Crossing paths again
actions.major-milestone.params.text.name: New wording
actions.major-milestone.params.recover.name: Start recovering
actions.major-milestone.params.recover.description: Moderate and severe consequences.
actions.major-milestone.params.renamed.name: Rename it
actions.major-milestone.params.renamed.description: >-
  A new name for the consequence that starts recovering.
actions.major-milestone.params.recovered.name: Reword the extreme consequence
actions.major-milestone.params.recovered.description: >-
  New wording for the aspect that an extreme consequence replaced.
actions.major-milestone.params.highConcept.name: High concept
actions.major-milestone.params.highConcept.description: A new one, if you want it.
actions.major-milestone.steps.refresh.name: New refresh
actions.major-milestone.steps.refresh.prompt: What do you do with your new point of refresh?
actions.major-milestone.options.keep.name: Keep it
actions.major-milestone.options.keep.description: One more fate point at the start of each session.
actions.major-milestone.options.stunt.name: Buy a stunt
actions.major-milestone.options.stunt.description: On top of any other change at this milestone.

actions.swap-skills.name: Swap skills
actions.swap-skills.params.skillA.name: Skill
actions.swap-skills.params.skillB.name: Other skill

actions.pick-skill.name: Pick a skill
actions.pick-skill.params.among.name: Skills
actions.pick-skill.steps.skill.name: Skill to swap
actions.pick-skill.steps.skill.prompt: Pick each of the two skills in turn
actions.pick-skill.options.athletics.name: Athletics
actions.pick-skill.options.athletics.description: Running, climbing and jumping.
actions.pick-skill.options.burglary.name: Burglary
actions.pick-skill.options.burglary.description: Locks, traps, pockets and casing a place.
actions.pick-skill.options.contacts.name: Contacts
actions.pick-skill.options.contacts.description: >-
  Knowing the right person, and what the street is saying.
actions.pick-skill.options.crafts.name: Crafts
actions.pick-skill.options.crafts.description: Building, mending and breaking things.
actions.pick-skill.options.deceive.name: Deceive
actions.pick-skill.options.deceive.description: Lies, feints and disguises.
actions.pick-skill.options.drive.name: Drive
actions.pick-skill.options.drive.description: Handling vehicles and mounts.
actions.pick-skill.options.empathy.name: Empathy
actions.pick-skill.options.empathy.description: Reading moods and motives.
actions.pick-skill.options.fight.name: Fight
actions.pick-skill.options.fight.description: Attacking and defending hand to hand, within one zone.
actions.pick-skill.options.investigate.name: Investigate
actions.pick-skill.options.investigate.description: >-
  Searching, questioning and working things out, given time.
actions.pick-skill.options.lore.name: Lore
actions.pick-skill.options.lore.description: What you know from study.
actions.pick-skill.options.notice.name: Notice
actions.pick-skill.options.notice.description: Spotting things at a glance.
actions.pick-skill.options.physique.name: Physique
actions.pick-skill.options.physique.description: Strength and stamina.
actions.pick-skill.options.provoke.name: Provoke
actions.pick-skill.options.provoke.description: Scaring, angering and shaming.
actions.pick-skill.options.rapport.name: Rapport
actions.pick-skill.options.rapport.description: Winning trust and goodwill.
actions.pick-skill.options.resources.name: Resources
actions.pick-skill.options.resources.description: Wealth, and what it can get you.
actions.pick-skill.options.shoot.name: Shoot
actions.pick-skill.options.shoot.description: Attacking at range, up to two zones away.
actions.pick-skill.options.stealth.name: Stealth
actions.pick-skill.options.stealth.description: Hiding and moving unseen.
actions.pick-skill.options.will.name: Will
actions.pick-skill.options.will.description: Nerve and concentration.
actions.pick-skill.results.picked.name: Picked

actions.start-recovery.name: Start recovering
actions.start-recovery.params.slot.name: Slot
actions.start-recovery.params.renamed.name: New name
actions.start-recovery.steps.timing.prompt: >-
  A consequence starts recovering. Is the end that brought this milestone on your sheet?
actions.start-recovery.options.open.name: Not yet
actions.start-recovery.options.session-ended.name: I have ended the session
actions.start-recovery.options.scenario-ended.name: I have ended the scenario

actions.pick-stunts.name: Pick stunts
actions.pick-stunts.params.least.name: At least
actions.pick-stunts.params.most.name: At most
actions.pick-stunts.params.random.name: At random
actions.pick-stunts.steps.stunts.name: Stunts
actions.pick-stunts.steps.stunts.prompt: Pick a stunt
actions.pick-stunts.steps.stunts.description: >-
  A knack that bends the rules for one skill. Three are free, and each one more costs 1 refresh.

actions.pay-for-stunt.name: Pay for a stunt

actions.write-stunt.name: Write a stunt
actions.write-stunt.description: Adds a stunt of your own. After the third, each costs 1 refresh.
actions.write-stunt.params.label.name: Stunt
actions.write-stunt.params.label.description: >-
  Its name and wording, such as “Cat Burglar: +2 to Stealth on rooftops”.
actions.write-stunt.params.skill.name: Skill
actions.write-stunt.params.action.name: Action
actions.write-stunt.params.action.values.any.name: Any action
actions.write-stunt.params.action.values.overcome.name: Overcome
actions.write-stunt.params.action.values.advantage.name: Create an advantage
actions.write-stunt.params.action.values.attack.name: Attack
actions.write-stunt.params.action.values.defend.name: Defend
actions.write-stunt.params.bonus.name: It gives +2
actions.write-stunt.params.limit.name: One use
actions.write-stunt.params.limit.values.none.name: No limit
actions.write-stunt.params.limit.values.conflict.name: Per conflict
actions.write-stunt.params.limit.values.scene.name: Per scene
actions.write-stunt.params.limit.values.session.name: Per session
actions.write-stunt.params.fatePoint.name: It costs a fate point

actions.create-character.name: Build a character
actions.create-character.params.name.name: Name
actions.create-character.params.highConcept.name: High concept
actions.create-character.params.highConcept.description: >-
  Who you are in a phrase, such as “Detective Thrown Off the Case”.
actions.create-character.params.trouble.name: Trouble
actions.create-character.params.trouble.description: >-
  What keeps making your life hard, such as “I Owe the Wrong People”.
actions.create-character.params.phase1.name: Your adventure
actions.create-character.params.phase1.description: An aspect from your first adventure.
actions.create-character.params.phase2.name: Crossing paths
actions.create-character.params.phase2.description: >-
  An aspect from your part in another character’s adventure.
actions.create-character.params.phase3.name: Crossing paths again
actions.create-character.params.phase3.description: >-
  An aspect from your part in a second character’s adventure.
actions.create-character.steps.pyramid.name: Skills
actions.create-character.steps.pyramid.prompt: Rank your ten skills
actions.create-character.steps.pyramid.description: >-
  One Great (+4), two Good (+3), three Fair (+2) and four Average (+1). The rest roll at +0.
actions.create-character.steps.more.name: More stunts
actions.create-character.steps.more.prompt: Your three free stunts are picked. Do you want more?
actions.create-character.steps.blanks.name: Blank aspects
actions.create-character.steps.blanks.prompt: >-
  Some aspects are still blank. What would you like to do?
actions.create-character.options.enough.name: No, keep my refresh
actions.create-character.options.enough.description: >-
  You start each session with at least 3 fate points.
actions.create-character.options.buy.name: Yes, for 1 refresh each
actions.create-character.options.buy.description: >-
  Up to two more. Each leaves you a fate point fewer per session.
actions.create-character.options.later.name: Write them myself during play
actions.create-character.options.later.description: >-
  The sheet reminds you until you have a high concept.
actions.create-character.options.draw.name: Roll for ideas that I can reword
actions.create-character.options.draw.description: Fills only the blank ones.

actions.random-character.name: Random character
actions.random-character.params.name.name: Name
actions.random-character.params.highConcept.name: High concept
actions.random-character.params.highConcept.description: >-
  Who you are in a phrase, such as “Detective Thrown Off the Case”.
actions.random-character.params.trouble.name: Trouble
actions.random-character.params.trouble.description: >-
  What keeps making your life hard, such as “I Owe the Wrong People”.
actions.random-character.params.phase1.name: Your adventure
actions.random-character.params.phase1.description: An aspect from your first adventure.
actions.random-character.params.phase2.name: Crossing paths
actions.random-character.params.phase2.description: >-
  An aspect from your part in another character’s adventure.
actions.random-character.params.phase3.name: Crossing paths again
actions.random-character.params.phase3.description: >-
  An aspect from your part in a second character’s adventure.
actions.random-character.steps.pyramid.name: Skills
actions.random-character.steps.pyramid.prompt: Rank your ten skills
actions.random-character.steps.pyramid.description: >-
  One Great (+4), two Good (+3), three Fair (+2) and four Average (+1). The rest roll at +0.

actions.write-aspects.name: Write aspects
actions.write-aspects.params.name.name: Name
actions.write-aspects.params.highConcept.name: High concept
actions.write-aspects.params.trouble.name: Trouble
actions.write-aspects.params.phase1.name: Your adventure
actions.write-aspects.params.phase2.name: Crossing paths
actions.write-aspects.params.phase3.name: Crossing paths again

actions.clear-skills.name: Clear skills

actions.draw-aspects.name: Draw aspects
actions.draw-aspects.steps.given.name: First name
actions.draw-aspects.steps.family.name: Family name
actions.draw-aspects.steps.highConcept.name: High concept
actions.draw-aspects.steps.trouble.name: Trouble
actions.draw-aspects.steps.phase1.name: Your adventure
actions.draw-aspects.steps.phase2.name: Crossing paths
actions.draw-aspects.steps.phase3.name: Crossing paths again

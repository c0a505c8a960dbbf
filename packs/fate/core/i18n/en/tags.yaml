tags.skill.name: Skill
tags.skill.overcome.name: Overcomes
tags.skill.advantage.name: Creates advantages
tags.skill.attack.name: Attacks
tags.skill.defend.name: Defends
tags.skill-roll.name: Skill roll
tags.action.name: Action
tags.action.overcome.name: Overcome
tags.action.advantage.name: Create an advantage
tags.action.attack.name: Attack
tags.action.defend.name: Defend
tags.action.oppose.name: Oppose
tags.fits.name: A bonus may fit
tags.fits.stunt.name: A stunt may fit
tags.fits.extra.name: An extra may fit
tags.outcome.name: Action with an outcome
tags.overcome.name: Overcome
tags.create-advantage.name: Create an advantage
tags.attack.name: Attack
tags.defend.name: Defend
tags.oppose.name: Oppose
tags.hit.name: Harm
tags.conflict.name: Conflict
tags.fate-point.name: Fate point
tags.time.name: Ending
tags.milestone.name: Milestone
tags.contest.name: Contest
tags.teamwork.name: Teamwork
tags.creation.name: Creation
tags.stunt.name: Stunt
tags.aspect.name: Aspect
tags.slot.name: Consequence slot
tags.slot.mild.name: Mild (2)
tags.slot.mild-physical.name: Mild, physical only (2)
tags.slot.mild-mental.name: Mild, mental only (2)
tags.slot.moderate.name: Moderate (4)
tags.slot.severe.name: Severe (6)

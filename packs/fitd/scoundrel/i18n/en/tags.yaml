tags.rating.name: Action rating
tags.rating.insight.name: Insight action
tags.rating.insight.hunt.name: Hunt
tags.rating.insight.study.name: Study
tags.rating.insight.survey.name: Survey
tags.rating.insight.tinker.name: Tinker
tags.rating.prowess.name: Prowess action
tags.rating.prowess.finesse.name: Finesse
tags.rating.prowess.prowl.name: Prowl
tags.rating.prowess.skirmish.name: Skirmish
tags.rating.prowess.wreck.name: Wreck
tags.rating.resolve.name: Resolve action
tags.rating.resolve.attune.name: Attune
tags.rating.resolve.command.name: Command
tags.rating.resolve.consort.name: Consort
tags.rating.resolve.sway.name: Sway
tags.attribute.name: Attribute
tags.standard.name: Standard
tags.standard.description: Every scoundrel has this item to hand.
tags.fine.name: Fine
tags.fine.description: One quality level above the crew's Tier.
tags.action-roll.name: Action roll
tags.action-roll.downtime.name: Downtime roll
tags.resistance-roll.name: Resistance roll
tags.recovery-roll.name: Recovery roll
tags.vice-roll.name: Vice roll
tags.fortune-roll.name: Fortune roll
tags.asset-roll.name: Asset roll
tags.hampered.name: Affected by harm
tags.gambit.name: Rook's gambit
tags.push-cost.name: Cost of a push
tags.basic.name: Basic roll
tags.score.name: Score
tags.downtime.name: Downtime
tags.project.name: Project
tags.ability.name: Special ability
tags.experience.name: Experience
tags.workbench.name: Design or ritual
tags.gear-use.name: Use of a creation

types.crewType.name: Crew type
types.crewType.fields.upgrades.name: Special upgrades
types.crewType.fields.startingUpgrades.name: Starts with
types.crewType.fields.startingCohort.name: Starting gang
types.crewType.fields.startingCohort.description: >-
  One of adepts, rooks, rovers, skulks or thugs, or none.
types.crewType.fields.claims.name: Claim map
types.crewAbility.name: Crew ability
types.operation.name: Favored operation
types.cohortTrait.name: Edge or flaw

types.contact.name: Contact
types.contact.state.label.name: Name
types.contact.state.favorite.name: Favorite

types.faction.name: Faction
types.faction.block: >-
  {has_self_status, select, true {*Tier {self_tier}, {self_weakHold, select, true {weak} other
  {strong}} hold · {self_status, plural, =3 {Allies} =2 {Friendly} =1 {Helpful} =0 {Neutral} =-1
  {Interfering} =-2 {Hostile} other {At war}}*} other {}}
types.faction.fields.tier.name: Starting Tier
types.faction.fields.hold.name: Starting hold
types.faction.fields.hold.values.strong.name: Strong
types.faction.fields.hold.values.weak.name: Weak
types.faction.state.label.name: Name
types.faction.state.status.name: Status
types.faction.state.tier.name: Tier
types.faction.state.weakHold.name: Weak hold

types.claim.name: Claim
types.claim.fields.turf.name: Counts as turf
types.claim.fields.prison.name: Prison claim
types.claim.fields.income.name: Earns coin in downtime
types.claim.fields.payoffCoin.name: Extra payoff
types.claim.fields.payoffTargets.name: Pays for scores involving
types.claim.fields.payoffOperations.name: Pays for these operations
types.claim.fields.scaleGang.name: Gang type that gets +1 scale
types.claim.fields.payoffTargets.values.none.name: Nobody in particular
types.claim.fields.payoffTargets.values.lower-class.name: The lower class
types.claim.fields.payoffTargets.values.high-class.name: The high class
types.claim.fields.scaleGang.values.none.name: None
types.claim.fields.scaleGang.values.adepts.name: Adepts
types.claim.fields.scaleGang.values.rooks.name: Rooks
types.claim.fields.scaleGang.values.rovers.name: Rovers
types.claim.fields.scaleGang.values.skulks.name: Skulks
types.claim.fields.scaleGang.values.thugs.name: Thugs
types.claim.fields.trainsGang.name: Trains a gang type of your choice
types.claim.state.trainedGang.name: Trains
types.claim.state.trainedGang.values.none.name: None
types.claim.state.trainedGang.values.adepts.name: Adepts
types.claim.state.trainedGang.values.rooks.name: Rooks
types.claim.state.trainedGang.values.rovers.name: Rovers
types.claim.state.trainedGang.values.skulks.name: Skulks
types.claim.state.trainedGang.values.thugs.name: Thugs
types.claim.state.label.name: Name
types.claim.state.faction.name: Taken from
types.claim.state.allied.name: From a prison ally

types.cohort.name: Cohort
types.cohort.fields.kind.name: Kind
types.cohort.fields.cost.name: Upgrade boxes
types.cohort.fields.kind.values.gang.name: Gang
types.cohort.fields.kind.values.expert.name: Expert
types.cohort.state.label.name: Name
types.cohort.state.traits.name: Edges, and as many flaws
types.cohort.state.harm.name: Harm
types.cohort.state.gangType.name: Type
types.cohort.state.gangType.values.none.name: None
types.cohort.state.gangType.values.adepts.name: Adepts
types.cohort.state.gangType.values.rooks.name: Rooks
types.cohort.state.gangType.values.rovers.name: Rovers
types.cohort.state.gangType.values.skulks.name: Skulks
types.cohort.state.gangType.values.thugs.name: Thugs
types.cohort.state.extraGangType.name: Second type
types.cohort.state.extraGangType.values.none.name: None
types.cohort.state.extraGangType.values.adepts.name: Adepts
types.cohort.state.extraGangType.values.rooks.name: Rooks
types.cohort.state.extraGangType.values.rovers.name: Rovers
types.cohort.state.extraGangType.values.skulks.name: Skulks
types.cohort.state.extraGangType.values.thugs.name: Thugs
types.cohort.state.harm.description: 1 is less effect, 2 is −1d, 3 is broken and 4 is dead.
types.cohort.computed.quality.name: Quality
types.cohort.computed.scale.name: Scale
